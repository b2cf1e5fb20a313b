// PostgreSQL as a provider or an administrator hands it out.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { generate } from "selfsigned";
import { expect, onTestFinished, test } from "vitest";
import { readBackupFile } from "@/db/backup/file";
import { examinePostgres, openPostgres } from "@/db/postgres";
import { apiClient, playOn, signUp, startGame } from "@/test/api";
import { pgbouncerPath, startPgbouncer } from "@/test/processes/pgbouncer";
import { runCommand } from "@/test/processes/server";
import { startLoad } from "./support/load";
import { connectTo, embedded, hasPostgres, postgres, scratchFolder, serverOn } from "./support/stage";
import { openStream } from "./support/stream";

const hasPooler = hasPostgres && Boolean(pgbouncerPath || process.env.CI);

async function pooledDatabase(tls?) {
  const direct = await postgres();
  const pooler = await startPgbouncer(direct.DATABASE_URL, tls);
  onTestFinished(pooler.stop);
  return { direct: direct.DATABASE_URL, pooled: pooler.url };
}

async function expectToHear(listening: string, user) {
  const stream = await openStream(listening, user);
  const { id, version } = await startGame([user]);
  await expect.poll(stream.versions).toContainEqual({ gameId: id, version });
  const rolled = await playOn([user], id, 1);
  await expect.poll(stream.versions).toContainEqual({ gameId: id, version: rolled.version });
  expect(stream.versions().filter((hint) => hint.version === version)).toHaveLength(1);
}

test.runIf(hasPooler)(
  "behind PgBouncer, flagged or not, servers play, hear each other, back up and restore",
  async () => {
    const { pooled, direct } = await pooledDatabase();
    // Supabase's pooler shows PostgreSQL its own name in place of the client's. PgBouncer has to be told to.
    const unnamed = `${pooled}?application_name=Supavisor`;
    const flagged = { DATABASE_URL: `${unnamed}&pgbouncer=true&connection_limit=1&schema=public&supa=base-pooler.x` };
    const plain = { DATABASE_URL: unnamed };
    const [one, two] = await Promise.all([serverOn(flagged), serverOn(plain)]);
    const user = await signUp(one.url);
    await expectToHear(two.url, user);
    const load = startLoad(user, [one.url, two.url]);
    await load.rollsMore(60);
    await load.stopAndAudit();
    expect([...load.statuses].sort()).toEqual([200, 409]);

    const file = join(scratchFolder(), "pooled.backup");
    expect(await runCommand(["backup", file], flagged)).toMatchObject({ code: 0 });
    expect((await readBackupFile(file, () => {})).header.tables).toMatchObject({ running_servers: 0, relayed: 0 });
    expect((await runCommand(["restore", file, "--force"], plain)).output).toMatch(/server is running/);
    await Promise.all([one.stop(), two.stop("SIGKILL")]);
    // Only the killed one has left its row, and most of the wait for that is skipped.
    const aged = sql`update running_servers set seen_at = seen_at - interval '6 seconds' returning id`;
    expect(await connectTo({ DATABASE_URL: direct }).execute(aged)).toHaveLength(1);
    expect(await runCommand(["restore", file, "--force"], plain)).toMatchObject({ code: 0 });
    expect(one.output() + two.output()).not.toContain('"level":"error"');
  },
);

test.runIf(hasPooler)("TLS is used where it is offered, and verify-full checks the certificate", async () => {
  const altNames = [{ type: 7, ip: "127.0.0.1" }];
  const tls = await generate([{ name: "commonName", value: "127.0.0.1" }], {
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames }],
  });
  const authority = join(scratchFolder(), "authority.pem");
  writeFileSync(authority, tls.cert);
  const { pooled } = await pooledDatabase(tls);
  for (const query of ["", "?sslmode=no-verify", `?sslmode=verify-full&sslrootcert=${authority}`]) {
    expect(await examinePostgres(pooled + query)).toMatchObject({ pooled: true });
  }
  await expect(examinePostgres(`${pooled}?sslmode=disable`)).rejects.toThrow(/SSL required/);
  for (const query of ["?sslmode=verify-full", "?sslaccept=strict"]) {
    await expect(examinePostgres(pooled + query)).rejects.toThrow(/self.signed/);
  }
});

test.runIf(hasPostgres)("each parameter of a URL works, or is refused by name", async () => {
  const { DATABASE_URL } = await postgres();
  const { db, close } = openPostgres(
    `${DATABASE_URL}?connection_limit=2&pool_timeout=9&keepalives=1&options=-c%20work_mem%3D5MB`,
  );
  onTestFinished(close);
  const ask = () => db.execute(sql`select pg_backend_pid() as pid, current_setting('work_mem') as memory`);
  const rows = (await Promise.all(Array.from({ length: 30 }, ask))).flat();
  expect(new Set(rows.map(({ pid }) => pid)).size).toBeLessThanOrEqual(2);
  expect(rows[0].memory).toBe("5MB");
  for (const name of ["schema", "connection_limit", "sslmode", "colour"]) {
    await expect(examinePostgres(`${DATABASE_URL}?${name}=green`)).rejects.toThrow(name);
  }
});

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
