import { randomUUID } from "node:crypto";
import { eq, inArray, lte } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { afterCommit } from "@/db/last-commit";
import { followUps } from "@/db/schema/follow-ups";
import { failureFor } from "./guard";
import { inQueue } from "./queues";

// Work that spans many games can't be one commit. So its first commit also stores a follow-up: a row that says what is
// left to do. The request then does it and deletes the row. If the request is cut off, the worker does.

/**
 * `run` may be stopped anywhere and started again, also on two servers at once, so it goes by what is stored now.
 * `kind` and `Input` are stored too, and a later release has to understand them. List each one in `worker/jobs.ts`.
 */
export type FollowUp<Input> = { kind: string; run: (input: Input) => Promise<unknown> };

/** How long the request has it to itself. */
const HEAD_START_SECONDS = 5;
const RETRY_SECONDS = 30;
const AT_A_TIME = 10;

/** What each open transaction has recorded, as the way to finish it. */
const recordedIn = new WeakMap<Database, (() => Promise<void>)[]>();

function finish(id: string, run: () => Promise<unknown>): Promise<void> {
  return inQueue(id, async () => {
    if (!(await db().$count(followUps, eq(followUps.id, id)))) return;
    await run();
    await db().delete(followUps).where(eq(followUps.id, id));
  });
}

/** Call it in the transaction that makes the work necessary. Outside `withFollowUps`, it is left to the worker. */
export async function recordFollowUp<Input extends object>(
  tx: Database,
  { kind, run }: FollowUp<Input>,
  input: Input,
): Promise<void> {
  const id = randomUUID();
  await tx.insert(followUps).values({ id, kind, input, dueAt: secondsFromNow(HEAD_START_SECONDS) });
  recordedIn.get(tx)?.push(() => finish(id, () => run(input)));
}

/** A transaction, and after its commit the follow-ups that it recorded, in order. */
export async function withFollowUps<Value>(write: (tx: Database) => Promise<Value>): Promise<Value> {
  const recorded: (() => Promise<void>)[] = [];
  const value = await db().transaction((tx) => {
    recordedIn.set(tx, recorded);
    return write(tx);
  });
  for (const finishOne of recorded) await afterCommit(finishOne);
  return value;
}

/** For work that has no first write of its own. */
export function runFollowUp<Input extends object>(followUp: FollowUp<Input>, input: Input): Promise<void> {
  return withFollowUps((tx) => recordFollowUp(tx, followUp, input));
}

/** The worker's part. One that fails is tried again, and holds up no other. True when more may be waiting. */
export async function finishDueFollowUps(known: FollowUp<never>[]): Promise<boolean> {
  const due = db()
    .select({ id: followUps.id })
    .from(followUps)
    .where(lte(followUps.dueAt, databaseNow))
    .orderBy(followUps.dueAt)
    .limit(AT_A_TIME)
    .for("update", { skipLocked: true });
  const claimed = await db()
    .update(followUps)
    .set({ dueAt: secondsFromNow(RETRY_SECONDS) })
    .where(inArray(followUps.id, due))
    .returning();
  await Promise.all(
    claimed.map(({ id, kind, input }) =>
      finish(id, () => {
        const followUp = known.find((other) => other.kind === kind);
        if (!followUp) throw new Error(`The worker has no follow-up called ${kind}`);
        // `recordFollowUp` checked its type when it was stored.
        return followUp.run(input as never);
      }).catch(failureFor),
    ),
  );
  return claimed.length >= AT_A_TIME;
}
