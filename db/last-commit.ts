// Lets a caller add a write to the last transaction of some work, without the work knowing. Nobody can tell which
// transaction is the last, so each one is held open when it ends, and is committed as soon as the work starts another
// or is about to wait for anything slow or shared. The one still open at the end gets the caller's write.
import { AsyncLocalStorage } from "node:async_hooks";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

type Handle = PgDatabase<PgQueryResultHKT>;

/** A transaction whose own writes are done. `afterwards` is what waits for its commit. */
type Held = { tx: Handle; commit: () => Promise<void>; rollBack: () => Promise<void>; afterwards: (() => unknown)[] };

/** `running` counts the transactions that are still writing. `late` is a commit that the watchdog made. */
type Work = { held: Held | null; running: number; ended: boolean; watchdog?: NodeJS.Timeout; late?: Promise<void> };

/** A wait that `commitNow` doesn't precede must not keep the embedded database's one connection for ever. */
const LONGEST_HOLD_MS = 2000;

// Next loads this module more than once, and the server entry has a copy of its own.
const home = globalThis as { snakesWork?: AsyncLocalStorage<Work | undefined> };
home.snakesWork ??= new AsyncLocalStorage();
const context = home.snakesWork;

function currentWork(): Work | undefined {
  const work = context.getStore();
  return work?.ended ? undefined : work;
}

/** Whether the caller runs inside `withLastCommit`. */
export function holdsCommits(): boolean {
  return currentWork() !== undefined;
}

function takeHeld(work: Work): Held | null {
  const { held } = work;
  work.held = null;
  clearTimeout(work.watchdog);
  return held;
}

async function commitHeld(work: Work): Promise<void> {
  const held = takeHeld(work);
  if (!held) return;
  await held.commit();
  for (const effect of held.afterwards) await context.run(undefined, effect);
}

/** Resolves once `write` is done, with its transaction still open. */
function writeAndHold<Value>(database: Handle, write: (tx: Handle) => Promise<Value>): Promise<[Value, Held]> {
  return new Promise((written, failed) => {
    const ended: Promise<void> = database.transaction(async (tx) => {
      const value = await context.run(undefined, write, tx);
      await new Promise<void>((keep, undo) => {
        const commit = (): Promise<void> => {
          keep();
          return ended;
        };
        const rollBack = (): Promise<void> => {
          undo(new Error("The work failed"));
          return ended.catch(() => {});
        };
        written([value, { tx, commit, rollBack, afterwards: [] }]);
      });
    });
    ended.catch(failed);
  });
}

async function transact<Value>(work: Work, database: Handle, write: (tx: Handle) => Promise<Value>): Promise<Value> {
  await commitHeld(work);
  work.running += 1;
  const [value, held] = await writeAndHold(database, write).finally(() => {
    work.running -= 1;
  });
  // Another transaction of the same work may be waiting for this one's connection or locks.
  if (work.running > 0 || work.held || work.ended) await held.commit();
  else {
    work.held = held;
    // The work has been told that its writes are made, so a failure here is raised when it ends.
    work.watchdog = setTimeout(() => {
      work.late = commitHeld(work);
      work.late.catch(() => {});
    }, LONGEST_HOLD_MS);
  }
  return value;
}

/** The transaction that is being held for the caller, if there is one. */
export function heldTransaction(): Handle | undefined {
  return currentWork()?.held?.tx;
}

/** The handle that the caller should use: its queries join a held transaction, and its transactions are held. */
export function handleFor(database: Handle): Handle {
  const work = currentWork();
  if (!work) return database;
  const transaction = <Value>(write: (tx: Handle) => Promise<Value>): Promise<Value> => transact(work, database, write);
  return Object.create(work.held?.tx ?? database, { transaction: { value: transaction } });
}

/** Call before waiting for a queue, a thread or a shared statement. */
export async function commitNow(): Promise<void> {
  const work = currentWork();
  if (work) await commitHeld(work);
}

/** Runs `effect` once all that the caller has written is committed: at once, unless a transaction is being held. */
export function afterCommit<Value>(effect: () => Value): Value | undefined {
  const held = currentWork()?.held;
  if (!held) return effect();
  held.afterwards.push(effect);
  return undefined;
}

/** What `run` writes after its last transaction commits together with it. If `run` throws, neither is kept. */
export async function withLastCommit<Value>(run: () => Promise<Value>): Promise<Value> {
  const work: Work = { held: null, running: 0, ended: false };
  try {
    const value = await context.run(work, run);
    await work.late;
    await commitHeld(work);
    return value;
  } finally {
    work.ended = true;
    await takeHeld(work)?.rollBack();
  }
}
