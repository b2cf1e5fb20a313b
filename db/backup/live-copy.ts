import { copyFileSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { removeFolder } from "@/db/files";
import { databaseFolder } from "@/db/folder-lock";
import { rawQuery } from "@/db/raw-query";

const CONTROL_FILE = "global/pg_control";

/** The engine makes one copy at a time. */
let lastCopy: Promise<unknown> = Promise.resolve();

function copiesFolder(folder: string): string {
  return join(folder, "copies");
}

/** A checkpoint recycles the log before it, even during a backup, unless a replication slot holds on to it. */
async function holdLog(database: Database): Promise<void> {
  await releaseLog(database);
  await database.execute(sql`select pg_create_physical_replication_slot('copy', true)`);
}

async function releaseLog(database: Database): Promise<void> {
  await database.execute(sql`select pg_drop_replication_slot(slot_name) from pg_replication_slots`);
}

/** For the holder of the folder's lock: a server that was killed may have left one, and its hold on the log. */
export async function removeCopies(database: Database, folder: string): Promise<void> {
  await releaseLog(database);
  await removeFolder(copiesFolder(folder));
}

/** A file can be dropped between being listed and being copied. The log then has the drop too. */
async function copyFiles(from: string, to: string, wanted: (name: string) => boolean): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  const entries = (await readdir(from, { withFileTypes: true })).filter(({ name }) => wanted(name));
  // All at once: there are a thousand, and on a busy server each step waits behind people's rolls.
  const copies = await Promise.allSettled(
    entries.map((entry) => {
      const [source, target] = [join(from, entry.name), join(to, entry.name)];
      return entry.isDirectory() ? copyFiles(source, target, wanted) : copyFile(source, target);
    }),
  );
  for (const copy of copies) if (copy.status === "rejected" && copy.reason.code !== "ENOENT") throw copy.reason;
}

/** PostgreSQL's own online backup: the files are copied as they change, and the log from that time mends them. */
async function copyOnline(database: Database, from: string, to: string): Promise<void> {
  await holdLog(database);
  await database.execute(sql`select pg_backup_start('copy', true)`);
  const failure = await copyFiles(from, to, (name) => name !== "pg_wal").catch((error: Error) => error);
  const [{ label = "", last = "" } = {}] = await rawQuery<{ label: string; last: string }>(
    database,
    sql`select labelfile as label, pg_walfile_name(lsn) as last from pg_backup_stop(false)`,
  );
  if (failure) throw failure;
  // The log can't mend this file. The engine runs on this thread, so it can't be halfway through writing it now.
  copyFileSync(join(from, CONTROL_FILE), join(to, CONTROL_FILE));
  const first = label.match(/\(file (\w+)\)/)?.[1] ?? "";
  await copyFiles(join(from, "pg_wal"), join(to, "pg_wal"), (name) => name >= first && name <= last);
  await writeFile(join(to, "backup_label"), label);
}

/**
 * The embedded database has one connection, which a backup would hold to its end. So a running server only copies
 * its files, between other people's queries, and another process reads the copy. `use` gets it as a data folder.
 */
export async function withLiveCopy<Value>(
  database: Database,
  folder: string,
  use: (copy: string) => Promise<Value>,
): Promise<Value> {
  await mkdir(copiesFolder(folder), { recursive: true });
  const copy = await mkdtemp(join(copiesFolder(folder), "copy-"));
  try {
    const copied = lastCopy.then(() =>
      copyOnline(database, databaseFolder(folder), databaseFolder(copy)).finally(() => releaseLog(database)),
    );
    lastCopy = copied.catch(() => {});
    await copied;
    return await use(copy);
  } finally {
    await removeFolder(copy);
  }
}
