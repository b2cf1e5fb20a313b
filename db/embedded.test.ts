import fs from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { pgTable, text } from "drizzle-orm/pg-core";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { failureFor } from "@/lib/server/platform/guard";
import { checkHealth } from "@/lib/server/platform/health";
import { log } from "@/lib/server/platform/log";
import { temporaryFolder } from "@/test/processes/server";
import { adoptConnection } from "./client";
import { ENGINE_MAJOR, openEmbedded } from "./embedded";
import { tidyOneStep } from "./embedded-upkeep";
import { FolderInUseError, lockFolder } from "./folder-lock";
import { rawQuery } from "./raw-query";

const folder = temporaryFolder();
afterAll(folder.remove);
afterEach(() => vi.restoreAllMocks());

function folderWith(name: string, files: Record<string, string>) {
  const path = join(folder.path, name);
  fs.mkdirSync(join(path, "database"), { recursive: true });
  for (const [file, text] of Object.entries(files)) fs.writeFileSync(join(path, "database", file), text);
  return path;
}

test("a commit syncs the write-ahead log before it returns", async () => {
  const path = join(folder.path, "synced");
  // What a first start that was killed leaves behind.
  fs.mkdirSync(join(path, "database.new/base"), { recursive: true });
  const { db, close } = await openEmbedded(path);
  await db.execute(sql`create table notes (note text)`);

  const synced: number[] = [];
  const fsyncSync = fs.fsyncSync;
  vi.spyOn(fs, "fsyncSync").mockImplementation((fd) => {
    synced.push(fs.fstatSync(fd).ino);
    fsyncSync(fd);
  });
  await db.execute(sql`insert into notes values ('kept')`);
  await db
    .insert(pgTable("notes", { note: text() }))
    .values({ note: "named" })
    .prepare("note")
    .execute();
  const log = join(path, "database/pg_wal");
  const logFiles = fs.readdirSync(log).map((name) => fs.statSync(join(log, name)).ino);
  expect(synced.filter((file) => logFiles.includes(file))).toHaveLength(2);
  await close();

  // If this fails after an upgrade of PGlite, every existing folder needs a backup and a restore.
  expect(Number(fs.readFileSync(join(path, "database/PG_VERSION"), "utf8"))).toBe(ENGINE_MAJOR);
});

test("a full disk is named, logged once, and fails the health check until there is room", async () => {
  const opened = await openEmbedded(join(folder.path, "synced"));
  adoptConnection(opened);
  const lines = [vi.spyOn(log, "error"), vi.spyOn(log, "info")].map((spy) => spy.mockImplementation(() => {}));
  await opened.db.execute(sql`create table long_notes (note text)`);
  const writeSync = fs.writeSync;
  const full = vi.spyOn(fs, "writeSync").mockImplementation((fd, ...rest) => {
    if (rest[3] >= fs.fstatSync(fd).size) throw Object.assign(new Error("full"), { code: "ENOSPC" });
    return writeSync(fd, ...rest);
  });
  const write = () => opened.db.execute(sql`insert into long_notes values ('more')`).then(() => null, failureFor);
  for (const refusal of [await write(), await write(), await checkHealth()]) {
    expect(refusal.error).toMatchObject({ code: "unavailable", key: "ownerFailures.cannotSave" });
  }
  full.mockRestore();
  expect([await checkHealth(), await write()]).toEqual([{ ok: true, value: { status: "ok" } }, null]);
  expect(lines.map((spy) => spy.mock.calls.map(([, text]) => text))).toEqual([
    ["The database can't save anything"],
    ["The database can save again"],
  ]);
  await opened.close();
});

test("small steps keep a table that is rewritten, and the log, from growing, and analyse one that grows", async () => {
  const { db, close } = await openEmbedded(join(folder.path, "synced"));
  await db.execute(sql`create table essays as select '' as essay`);
  await db.execute(sql`alter table essays alter essay set storage external`);
  await db.execute(sql`create table numbers as select generate_series(1, 2000)`);
  // 12 MB in all.
  for (let saves = 0; saves < 50; saves++) {
    await db.execute(sql`update essays set essay = repeat('x', 240000)`);
    // The counts are otherwise brought up to date once a second.
    await db.execute(sql`select pg_stat_force_next_flush()`);
    while (await tidyOneStep(db));
  }
  const [found] = await rawQuery(
    db,
    sql`select pg_total_relation_size('essays')::float / 1e6 as "table",
               (pg_current_wal_insert_lsn() - redo_lsn)::float / 1e6 as log,
               (select n_distinct from pg_stats where tablename = 'numbers') as distinctness
        from pg_control_checkpoint()`,
  );
  await close();
  expect(found.table).toBeLessThan(4);
  expect(found.log).toBeLessThan(9);
  expect(found.distinctness).toBe(-1);
});

test("one holder at a time has a folder", async () => {
  const path = join(folder.path, "locked");
  const unlock = await lockFolder(path);
  await expect(openEmbedded(path)).rejects.toThrow(FolderInUseError);
  unlock();
  (await lockFolder(path))();
});

test.for([
  { name: "older", files: { PG_VERSION: `${ENGINE_MAJOR - 1}\n` }, message: /an older release.*Run backup/ },
  { name: "newer", files: { PG_VERSION: `${ENGINE_MAJOR + 1}\n` }, message: /a newer release/ },
  { name: "damaged", files: { "postgresql.conf": "" }, message: /damaged/ },
])("a folder that is $name is refused and left alone", async ({ name, files, message }) => {
  const path = folderWith(name, files);
  await expect(openEmbedded(path)).rejects.toThrow(message);
  expect(fs.readdirSync(join(path, "database"))).toEqual(Object.keys(files));
});
