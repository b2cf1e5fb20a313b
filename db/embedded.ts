import fs from "node:fs";
import { join } from "node:path";
import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import type { Connection, Database } from "./client";
import { drizzleKeepingPlans } from "./embedded-plans";
import { moveIntoPlace, removeFolder, syncToDisk } from "./files";
import { databaseFolder, lockFolder } from "./folder-lock";

/** The PostgreSQL inside PGlite. It reads only folders of its own major version, so a test holds this to the truth. */
export const ENGINE_MAJOR = 19;

type NodeFileSystem = { stream_ops: { fsync?: (stream: { nfd: number }) => number } };

/**
 * PostgreSQL aborts when it can't write its log, so that it can recover at the next start. PGlite would swallow that
 * and spin for ever, deaf to signals, so the process has to end from inside the abort.
 */
async function startEngine(options: PGliteOptions): Promise<PGlite> {
  let cause = "it gave no reason";
  const onStderr = (line: string): boolean => {
    cause = line.match(/PANIC: +(.*)/)?.[1] ?? cause;
    return false;
  };
  const client = await PGlite.create({ ...options, onStderr });
  const onAbort = (): never => {
    const advice = `Check the disk that holds ${options.dataDir}, and start again. Nothing that was saved is lost.`;
    fs.writeSync(process.stderr.fd, `The embedded database stopped: ${cause}. ${advice}\n`);
    process.exit(1);
  };
  Object.assign(client.Module, { onAbort });
  return client;
}

/**
 * PGlite never calls fsync, so a power cut could lose a move that was already acknowledged. Turning it on reaches
 * into internals: the version is pinned, and a test checks that a commit is synced.
 */
async function openDurably(dataDir: string): Promise<PGlite> {
  const startParams = [...PGlite.defaultStartParams.filter((flag) => flag !== "-F"), "-c", "wal_sync_method=fsync"];
  const client = await startEngine({ dataDir, startParams });
  const { NODEFS } = client.Module as unknown as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    // PostgreSQL syncs folders too, which Windows refuses.
    if (process.platform !== "win32" || fs.fstatSync(nfd).isFile()) fs.fsyncSync(nfd);
    return 0;
  };
  return client;
}

function checkEngine(dataDir: string): void {
  const versionFile = join(dataDir, "PG_VERSION");
  // Without this file the engine would start afresh on top of whatever is there.
  if (!fs.existsSync(versionFile)) throw new Error(`${dataDir} is damaged, or is not a database. Restore a backup.`);
  const major = Number(fs.readFileSync(versionFile, "utf8"));
  if (major === ENGINE_MAJOR) return;
  throw new Error(
    `${dataDir} was made by ${major > ENGINE_MAJOR ? "a newer" : "an older"} release, on PostgreSQL ${major}, and this ` +
      `one has ${ENGINE_MAJOR}. Run backup with that release, then restore --force with this one. Nothing was changed.`,
  );
}

/**
 * Makes a database aside and moves it in when it is whole, so that work cut short leaves the folder as it was. The
 * one it replaces is kept, as database.replaced. The caller holds the folder's lock.
 */
export async function createEmbedded(folder: string, fill?: (database: Database) => Promise<void>): Promise<void> {
  const dataDir = databaseFolder(folder);
  const [draft, replaced] = [`${dataDir}.new`, `${dataDir}.replaced`];
  await removeFolder(draft);
  try {
    const client = await startEngine({ dataDir: draft });
    await Promise.resolve(fill?.(drizzle(client))).finally(() => client.close());
    for (const name of ["", ...fs.readdirSync(draft, { recursive: true, encoding: "utf8" })]) {
      syncToDisk(join(draft, name));
    }
    if (fs.existsSync(dataDir)) {
      await removeFolder(replaced);
      await moveIntoPlace(dataDir, replaced);
    }
    await moveIntoPlace(draft, dataDir);
  } finally {
    await removeFolder(draft);
  }
}

export function embeddedConnection(client: PGlite): Connection {
  const db = drizzleKeepingPlans(client);
  return {
    kind: "embedded",
    db,
    unhurried: (work) => work(db),
    // One process has the folder, so there is no other server to hear.
    listen: async () => {},
    notify: async () => {},
    close: () => client.close(),
  };
}

/** For a caller that holds the folder's lock. */
export async function openLockedEmbedded(folder: string): Promise<Connection> {
  const dataDir = databaseFolder(folder);
  if (!fs.existsSync(dataDir)) await createEmbedded(folder);
  checkEngine(dataDir);
  // A running server's copy is read once and thrown away. Syncing it would only slow that server's own commits.
  const isCopy = fs.existsSync(join(dataDir, "backup_label"));
  return embeddedConnection(await (isCopy ? startEngine({ dataDir }) : openDurably(dataDir)));
}

export async function openEmbedded(folder: string): Promise<Connection> {
  const unlock = await lockFolder(folder);
  try {
    const opened = await openLockedEmbedded(folder);
    return { ...opened, close: () => opened.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
