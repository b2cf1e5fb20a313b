import fs from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "@/test/processes/server";
import { ENGINE_MAJOR, openEmbedded } from "./embedded";
import { FolderInUseError, lockFolder } from "./folder-lock";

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
  const log = join(path, "database/pg_wal");
  const logFiles = fs.readdirSync(log).map((name) => fs.statSync(join(log, name)).ino);
  expect(synced.filter((file) => logFiles.includes(file))).toHaveLength(1);
  await close();

  // If this fails after an upgrade of PGlite, every existing folder needs a backup and a restore.
  expect(Number(fs.readFileSync(join(path, "database/PG_VERSION"), "utf8"))).toBe(ENGINE_MAJOR);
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
