// PostgreSQL as a provider or an administrator hands it out.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { openPostgres } from "@/db/postgres";
import { apiClient, playOn, signUp, startGame } from "@/test/api";
import { pgbouncerPath, startPgbouncer } from "@/test/processes/pgbouncer";
import { runCommand } from "@/test/processes/server";
import { startLoad } from "./support/load";
import { connectTo, embedded, hasPostgres, postgres, scratchFolder, serverOn } from "./support/stage";
import { openStream } from "./support/stream";

const hasPooler = hasPostgres && Boolean(pgbouncerPath || process.env.CI);

async function pooledDatabase() {
  const direct = await postgres();
  const pooler = await startPgbouncer(direct.DATABASE_URL);
  onTestFinished(pooler.stop);
  return { direct: direct.DATABASE_URL, pooled: pooler.url };
}

async function expectToHear(listening: string, user) {
  const stream = await openStream(listening, user);
  const { id, version } = await startGame([user]);
  await expect.poll(stream.hints).toContainEqual({ gameId: id, version });
  const rolled = await playOn([user], id, 1);
  await expect.poll(stream.hints).toContainEqual({ gameId: id, version: rolled.version });
  expect(stream.hints().filter((hint) => hint.version === version)).toHaveLength(1);
}

test.runIf(hasPooler)(
  "behind PgBouncer, flagged or not, servers play, hear each other, back up and restore",
  async () => {
    const { pooled } = await pooledDatabase();
    const [flagged, plain] = [{ DATABASE_URL: `${pooled}?pgbouncer=true&sslmode=disable` }, { DATABASE_URL: pooled }];
    const [one, two] = await Promise.all([serverOn(flagged), serverOn(plain)]);
    const user = await signUp(one.url);
    await expectToHear(two.url, user);
    const load = startLoad(user, [one.url, two.url]);
    await load.rollsMore(60);
    await load.stopAndAudit();
    expect([...load.statuses].sort()).toEqual([200, 409]);

    const file = join(scratchFolder(), "pooled.backup");
    expect(await runCommand(["backup", file], flagged)).toMatchObject({ code: 0 });
    expect((await runCommand(["restore", file, "--force"], plain)).output).toMatch(/server is running/);
    await Promise.all([one.stop(), two.stop()]);
    expect(await runCommand(["restore", file, "--force"], plain)).toMatchObject({ code: 0 });
    expect(one.output() + two.output()).not.toContain('"level":"error"');
  },
);

test.runIf(hasPooler)("more queries at once than there are connections each get their own answer", async () => {
  const { db, close } = openPostgres((await pooledDatabase()).pooled, { pooled: true });
  onTestFinished(close);
  const words = Array.from({ length: 1000 }, (_, index) => `word ${index}`);
  const answers = await Promise.all(words.map((word) => db.execute(sql`select ${word}::text as word`)));
  expect(answers.map(([row]) => row.word)).toEqual(words);
});

test.runIf(hasPooler)("with a direct URL beside the pooler, a server listens", async () => {
  const { pooled, direct } = await pooledDatabase();
  const [one, two] = await Promise.all([
    serverOn({ DATABASE_URL: direct }),
    serverOn({ DATABASE_URL: `${pooled}?pgbouncer=true`, DATABASE_DIRECT_URL: direct }),
  ]);
  const user = await signUp(one.url);
  await expectToHear(two.url, user);
  await expectToHear(one.url, { ...user, api: apiClient(two.url, user.token) });
});

/** Settings under which the file lock's native module can't load, as on Alpine. */
function withoutNativeLock() {
  const preload = join(scratchFolder(), "no-lock.cjs");
  writeFileSync(
    preload,
    `const { dlopen } = process;
     process.dlopen = (module, file, ...rest) => {
       if (file.includes("fs-native-extensions")) throw new Error("Error loading shared library");
       return dlopen(module, file, ...rest);
     };`,
  );
  return { NODE_OPTIONS: `--require ${preload}` };
}

test("a system without the file lock is told to use PostgreSQL", async () => {
  const { output } = await runCommand([], { ...embedded(), ...withoutNativeLock() });
  expect(output).toMatch(/^The embedded database needs a file lock.*Set DATABASE_URL.*\n$/);
});

test.runIf(hasPostgres)("a new role is told what to grant, and then plays whatever its date style", async () => {
  const settings = await postgres();
  const admin = connectTo(settings);
  const url = new URL(settings.DATABASE_URL);
  const name = url.pathname.slice(1);
  url.username = `${name}_role`;
  for (const statement of [
    `create role ${url.username} login`,
    `grant all on database ${name} to ${url.username}`,
    "revoke create on schema public from public",
    `alter database ${name} set datestyle = 'SQL, DMY'`,
    `alter database ${name} set timezone = 'Asia/Kathmandu'`,
  ]) {
    await admin.execute(sql.raw(statement));
  }
  const asRole = { DATABASE_URL: url.href, ...withoutNativeLock() };
  const { code, output } = await runCommand([], asRole);
  expect([code, output]).toEqual([1, expect.stringMatching(/permission denied for schema public.*run: GRANT/)]);
  for (const grant of output.match(/GRANT[^;]+/g)) await admin.execute(sql.raw(grant));

  const before = Date.now();
  const user = await signUp((await serverOn(asRole)).url);
  const game = await playOn([user], (await startGame([user], { turnLimit: 3600, bots: 1 })).id, 1);
  expect(Date.parse(game.startedAt)).toSatisfy((at: number) => at >= before && at <= Date.now());
});
