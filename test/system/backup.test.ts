import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { readBackupFile } from "@/db/backup/file";
import { openEmbedded } from "@/db/embedded";
import { dropSchema, migrate } from "@/db/migrations";
import { apiClient, playOn, signUp, startGame } from "@/test/api";
import { migrations } from "@/test/database";
import { runCommand } from "@/test/processes/server";
import { audit } from "./support/audit";
import { startLoad } from "./support/load";
import { embedded, hasPostgres, postgres, scratchFolder, serverOn } from "./support/stage";

const refused = (words: RegExp) => ({ code: 1, output: expect.stringMatching(words) });

test.runIf(hasPostgres)("a backup of a busy embedded server carries on in PostgreSQL", async () => {
  const [from, to, file] = [embedded(), await postgres(), join(scratchFolder(), "move.backup")];
  const old = await serverOn(from);
  const [ada, ben, busy] = await Promise.all([signUp(old.url), signUp(old.url), signUp(old.url)]);
  const finished = await playOn([ada, ben], (await startGame([ada, ben])).id);
  const running = await playOn([ada, ben], (await startGame([ada, ben])).id, 5);
  const load = startLoad(busy, [old.url]);
  await load.rollsMore(20);

  expect(await runCommand(["backup", file], from)).toMatchObject({ code: 0 });
  await load.stop();
  expect(await runCommand(["backup", file], from)).toEqual(refused(/already exists/));
  expect(await runCommand(["restore", file], from)).toEqual(refused(/server is running/));
  await old.stop();
  expect(await runCommand(["restore", file], to)).toMatchObject({ code: 0 });
  expect(await runCommand(["restore", file], to)).toEqual(refused(/already holds.*--force/));
  expect(await runCommand(["restore", file, "--force"], to)).toMatchObject({ code: 0 });

  // On the old port, so that the same clients and tokens reach it.
  const moved = await serverOn({ ...to, PORT: old.port });
  expect(await runCommand(["restore", file, "--force"], to)).toEqual(refused(/server is running/));
  await apiClient(moved.url).post("/tokens", { username: ada.username, password: ada.password });
  expect((await ada.api.get(`/games/${running.id}`)).game).toEqual(running);
  expect((await playOn([ada, ben], running.id)).status).toBe("finished");
  await audit(ada.api, [finished.id, running.id]);
  const { games } = await busy.api.get("/games");
  await audit(
    busy.api,
    games.map(({ id }) => id),
  );
});

test("an older embedded database is backed up and then upgraded, and a newer one is refused", async () => {
  const settings = embedded();
  const change = async (work) => {
    const { db, close } = await openEmbedded(settings.DATA_DIR);
    await work(db).finally(close);
  };
  await change(async (db) => {
    await dropSchema(db, migrations);
    await migrate(db, migrations.slice(0, -1));
    await db.execute(sql`insert into users (display_name) values ('Grandma')`);
  });
  await (await serverOn(settings)).stop();
  const [name] = readdirSync(join(settings.DATA_DIR, "backups"));
  const file = join(settings.DATA_DIR, "backups", name);
  const { header } = await readBackupFile(file, () => {});
  expect(header).toMatchObject({ schema: migrations.length - 1, tables: { users: 1 } });

  await change((db) => migrate(db, [...migrations, { statements: [], hash: "next", createdAt: 1, tables: [] }]));
  expect(await runCommand([], settings)).toEqual(refused(/^This database was written by a newer release.*\n$/));

  const control = join(settings.DATA_DIR, "database/global/pg_control");
  const before = statSync(control).ino;
  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -20));
  expect(await runCommand(["restore", `${file}.cut`, "--force"], settings)).toEqual(refused(/cut off/));
  expect(statSync(control).ino).toBe(before);
});
