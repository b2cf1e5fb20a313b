import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { connection, db } from "@/db/client";
import { rawQuery } from "@/db/raw-query";
import { serverKeys } from "@/db/schema/platform";
import { createGame } from "@/lib/server/games/create";
import { rollSeat } from "@/lib/server/games/rolls";
import { startGame } from "@/lib/server/games/start";
import { migrations, postgresUrl, withDatabase } from "@/test/database";
import { makeUser, must } from "@/test/people";
import { temporaryFolder } from "@/test/processes/server";
import { dumpDatabase } from "./dump";
import { readBackupFile, writeBackupFile } from "./file";
import { loadBackup } from "./load";

withDatabase();
const folder = temporaryFolder();
afterAll(folder.remove);

const quietly = () => {};
const file = join(folder.path, "whole.backup");
let saved: string[];

async function restore(path: string, known = migrations) {
  const backup = await readBackupFile(path, quietly);
  await connection().unhurried(async (database) => loadBackup(database, backup, known));
}

/** Every row of every table, read without the code under test. */
async function contents() {
  const rows: string[] = [];
  for (const { tablename } of await rawQuery(db(), sql`select tablename from pg_tables where schemaname = 'public'`)) {
    const found = await rawQuery(db(), sql`select t::text as text from ${sql.identifier(tablename)} t`);
    rows.push(...found.map(({ text }) => `${tablename} ${text}`));
  }
  return rows.sort();
}

beforeAll(async () => {
  const ada = await makeUser("ada", { displayName: 'A\u2028"da\\\n🐍 שלום' });
  const gameId = (await must(createGame(ada, {}))).game.id;
  await must(startGame(ada, { gameId }));
  await must(rollSeat(ada, { gameId, seat: 0, n: 0 }));
  // A row that points at itself, and a table of several batches.
  await db().execute(sql`update games set rematch_id = id, due_at = now()`);
  await db().execute(sql`insert into server_keys select 'key' || i, md5(i::text) from generate_series(1, 1200) i`);
  saved = await contents();
  await writeBackupFile(file, await dumpDatabase(connection(), migrations), quietly);
});

test("only its owner can read the file, and no draft is left beside it", () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder.path)).toEqual(["whole.backup"]);
});

test("a restore brings back exactly what was saved, keys between tables included", async () => {
  await makeUser("later");
  await restore(file);
  expect(await contents()).toEqual(saved);
  await expect(db().execute(sql`insert into seeds values (gen_random_uuid(), '')`)).rejects.toThrow();
});

const edited = (change: (text: string) => string) => (bytes: Buffer) => gzipSync(change(gunzipSync(bytes).toString()));

test.for([
  ["empty", () => "", /not a Snakes and Ladders backup/],
  ["plain text", () => "Dear diary", /not a Snakes and Ladders backup/],
  ["other gzipped JSON", () => gzipSync('{"format":"other"}\n'), /not a Snakes and Ladders backup/],
  ["cut off early", (bytes) => bytes.subarray(0, 30), /cut off/],
  ["cut off halfway", (bytes) => bytes.subarray(0, bytes.length / 2), /cut off/],
  ["short of its last byte", (bytes) => bytes.subarray(0, -1), /cut off/],
  ["changed in one byte", (bytes) => bytes.map((byte, at) => (at === bytes.length - 6 ? ~byte : byte)), /damaged/],
  ["short of a line", edited((text) => text.replace(/[^\n]*\n$/, "")), /cut off/],
  ["about another table", edited((text) => text.replaceAll('"seeds"', '"pg_authid"')), /damaged/],
  ["of a newer format", edited((text) => text.replace('"version":1', '"version":2')), /newer release/],
  ["of a newer schema", edited((text) => text.replace(/"schema":\d+/, '"schema":9999')), /newer release/],
])("a file that is %s changes nothing", async ([, spoil, message]) => {
  const path = join(folder.path, "spoilt.backup");
  writeFileSync(path, spoil(readFileSync(file)));
  const before = await contents();
  await expect(restore(path)).rejects.toThrow(message);
  expect(await contents()).toEqual(before);
});

test.runIf(postgresUrl)("a backup is of one moment, whatever is written meanwhile", async () => {
  const text = await dumpDatabase(connection(), migrations);
  await db().insert(serverKeys).values({ name: "meanwhile", value: "" });
  const path = join(folder.path, "busy.backup");
  await writeBackupFile(path, text, quietly);
  await restore(path);
  expect(await contents()).toEqual(saved);
});

test("a backup that nobody reads to the end lets go of the database", async () => {
  (await dumpDatabase(connection(), migrations)).destroy();
  expect(await db().$count(serverKeys)).toBe(1200);
});

test("an older backup goes through the later migrations", async () => {
  const statements = ["alter table server_keys rename column value to secret", "update server_keys set secret = 'new'"];
  await restore(file, [...migrations, { ...migrations.at(-1), createdAt: 1, statements }]);
  expect(await rawQuery(db(), sql`select distinct secret from server_keys`)).toEqual([{ secret: "new" }]);
});
