import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { backUpIfDue } from "@/cli/server/daily-backup";
import { settingsFrom } from "@/cli/settings";
import { readBackupFile } from "@/db/backup/file";
import { withLiveCopy } from "@/db/backup/live-copy";
import { adoptConnection } from "@/db/client";
import { openEmbedded } from "@/db/embedded";
import { dropSchema, migrate } from "@/db/migrations";
import { rawQuery } from "@/db/raw-query";
import { listTroubles } from "@/lib/server/platform/troubles";
import { apiClient, playOn, signUp, startGame } from "@/test/api";
import { migrations } from "@/test/database";
import { runCommand } from "@/test/processes/server";
import { audit } from "./support/audit";
import { startLoad } from "./support/load";
import { connectTo, embedded, hasPostgres, postgres, scratchFolder, serverOn } from "./support/stage";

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
  await expect.poll(() => readdirSync(join(from.DATA_DIR, "copies"))).toEqual([]);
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

test.runIf(hasPostgres)("PostgreSQL is backed up before an upgrade too, by servers that start together", async () => {
  const settings = { ...(await postgres()), BACKUPS: "", DATA_DIR: scratchFolder() };
  await migrate(connectTo(settings), migrations.slice(0, -1));
  const folder = join(settings.DATA_DIR, "backups");
  writeFileSync(folder, "");
  expect(await runCommand([], settings)).toEqual(refused(/backup before upgrading failed.*BACKUPS=0/));
  rmSync(folder);
  await Promise.all([serverOn(settings), serverOn(settings)]);
  const { header } = await readBackupFile(join(folder, readdirSync(folder)[0]), () => {});
  expect(header.schema).toBe(migrations.length - 1);
});

test.runIf(hasPostgres)(
  "a copy made under writes and forced checkpoints restores whole, as of one moment",
  async () => {
    const [{ DATA_DIR }, to, file] = [embedded(), await postgres(), join(scratchFolder(), "busy.backup")];
    const { db, close } = await openEmbedded(DATA_DIR);
    onTestFinished(close);
    // Each step adds a numbered row, and writes its number into all the earlier ones.
    let [steps, copied] = [0, false];
    async function step() {
      await db.execute(sql`with earlier as (update server_keys set value = ${String(steps + 1)} where name like 'step %')
                         insert into server_keys values (${`step ${steps + 1}`}, ${String(steps + 1)})`);
      steps++;
      // A checkpoint recycles only whole files of the log.
      for (const upkeep of ["select pg_switch_wal()", "checkpoint"]) await db.execute(sql.raw(upkeep));
    }
    await step();
    const backingUp = withLiveCopy(db, DATA_DIR, (copy) => {
      copied = true;
      return runCommand(["backup", file], { DATA_DIR: copy });
    });
    while (!copied && steps < 8) await sleep(1).then(step);
    expect(await backingUp).toMatchObject({ code: 0 });
    expect(await rawQuery(db, sql`select from pg_replication_slots`), "the log is no longer held").toEqual([]);

    expect(await runCommand(["restore", file], to)).toMatchObject({ code: 0 });
    const rows = await rawQuery(connectTo(to), sql`select * from server_keys where name like 'step %' order by name`);
    expect(rows.length).toBeGreaterThan(1);
    expect([...rows]).toEqual(rows.map((_, at) => ({ name: `step ${at + 1}`, value: String(rows.length) })));
  },
);

test("a daily backup is of one moment, lets queries through, and replaces the oldest", async () => {
  const settings = settingsFrom({ ...embedded(), BACKUPS: "2" }, {});
  const opened = await openEmbedded(settings.DATA_DIR);
  adoptConnection(opened);
  onTestFinished(opened.close);
  const folder = join(settings.DATA_DIR, "backups");
  await backUpIfDue(settings);
  expect(readdirSync(settings.DATA_DIR), "a site that nobody uses").not.toContain("backups");

  // Each statement adds a row to two tables, so a torn backup would have more in one.
  const addPair = () =>
    opened.db.execute(sql`with made as (insert into users (display_name) values ('Guest') returning id)
                          insert into suspensions (user_id) select id from made`);
  await addPair();
  writeFileSync(folder, "");
  await backUpIfDue(settings);
  expect(listTroubles()).toMatchObject([{ name: "backup" }]);

  rmSync(folder);
  mkdirSync(folder);
  for (const [name, days] of Object.entries({ "daily-1": 3, "daily-2": 2, "before-upgrade-1": 9 })) {
    const then = new Date(Date.now() - days * 86_400_000);
    writeFileSync(join(folder, `${name}.backup`), "");
    utimesSync(join(folder, `${name}.backup`), then, then);
  }
  let [finished, pairs] = [false, 1];
  const backingUp = backUpIfDue(settings).then(() => (finished = true));
  for (; !finished; pairs++) await addPair().then(() => sleep(5));
  await backingUp;
  await backUpIfDue(settings);

  const names = readdirSync(folder).sort();
  expect(names).toEqual(["before-upgrade-1.backup", "daily-2.backup", expect.stringMatching(/^daily-20.*Z\.backup$/)]);
  const { tables } = (await readBackupFile(join(folder, names[2]), () => {})).header;
  expect(tables.suspensions).toBe(tables.users);
  expect(tables.users).toSatisfy((count: number) => count > 1 && count < pairs);
  expect([listTroubles(), readdirSync(join(settings.DATA_DIR, "copies"))]).toEqual([[], []]);
});
