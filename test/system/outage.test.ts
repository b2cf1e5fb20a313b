import { execFileSync } from "node:child_process";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "@/scripts/postgres.mjs";
import { signUp, startGame } from "@/test/api";
import { startLoad } from "./support/load";
import { connectTo, embedded, hasPostgres, serverOn } from "./support/stage";
import { openStream } from "./support/stream";

test.runIf(hasPostgres)("PostgreSQL stopped, then crashed, under load: 503 meanwhile, and nothing lost", async () => {
  const database = await startPostgres();
  onTestFinished(database.remove);
  const [one, two] = await Promise.all([1, 2].map(() => serverOn({ DATABASE_URL: database.url })));
  const [user, listener] = await Promise.all([signUp(one.url), signUp(one.url)]);
  const load = startLoad(user, [one.url]);
  // Asking also makes an idle server notice an outage, which may be over before its worker next looks.
  const healthOfBoth = () => Promise.all([one, two].map(async ({ url }) => (await fetch(`${url}/api/health`)).status));

  for (const mode of ["fast", "immediate"] as const) {
    await load.rollsMore(40);
    const before = await openStream(two.url, listener);
    await database.stop(mode);

    const refused = await user.api.send("GET", "/me");
    expect([refused.status, refused.body.error.code]).toEqual([503, "unavailable"]);
    expect(refused.headers.get("retry-after")).toBeTruthy();
    expect(await healthOfBoth()).toEqual([503, 503]);
    const page = await fetch(one.url);
    expect([page.status, await page.text()]).toEqual([503, expect.stringContaining("The database is away")]);

    await database.start();
    await load.rollsMore(40);
    // Hints may have been missed, so the other server ends its streams once it is listening again.
    await expect.poll(before.isOpen).toBe(false);
    await expect.poll(healthOfBoth).toEqual([200, 200]);
    const after = await openStream(two.url, listener);
    const { id, version } = await startGame([listener]);
    await expect.poll(after.versions).toContainEqual({ gameId: id, version });
  }

  await load.stopAndAudit();
  expect(load.statuses).toContain(503);
  for (const server of [one, two]) {
    const lines = server
      .output()
      .match(/^\{"level":"(error|info)".*/gm)
      .map((line) => JSON.parse(line));
    const outage = [
      { msg: "The database is away", err: { code: expect.any(String) } },
      { msg: "The database is back" },
    ];
    expect(lines).toMatchObject([...outage, ...outage]);
  }

  // As a provider does to a database that has outgrown its plan.
  const admin = connectTo({ DATABASE_URL: database.url });
  const health = async () => (await fetch(`${one.url}/api/health`)).status;
  const setReadOnly = async (value: string) => {
    await admin.execute(sql.raw(`alter system set default_transaction_read_only = ${value}`));
    await admin.execute(sql`select pg_reload_conf()`);
  };
  await setReadOnly("on");
  await expect.poll(health).toBe(503);
  expect((await user.api.send("POST", "/games", {})).body.error.message).toMatch(/can't save anything/);
  expect((await fetch(one.url)).status).toBe(200);
  await setReadOnly("off");
  await expect.poll(health).toBe(200);

  // Every connection of the pool waits in a transaction. The lock outlasts the answer, so nothing is timed.
  let stuck: Promise<unknown>;
  await admin.transaction(async (transaction) => {
    await transaction.execute(sql`lock table games`);
    stuck = Promise.all(Array.from({ length: 12 }, () => user.api.send("POST", "/games", {})));
    await expect.poll(health).toBe(503);
    await expect.poll(one.output).toContain("all connections are busy");
  });
  await stuck;
  await expect.poll(health).toBe(200);
});

test.runIf(process.platform === "linux")(
  "an embedded database that can't write its log says why, and exits",
  async () => {
    const settings = embedded();
    const server = await serverOn(settings);
    const user = await signUp(server.url);
    const { id } = await startGame([user]);
    execFileSync("prlimit", ["--pid", String(server.pid), "--fsize=8192:unlimited"]);
    await expect(user.api.post("/games")).rejects.toThrow();
    expect(await server.stop("SIGCONT")).toBe(1);
    expect(server.output()).toMatch(/The embedded database stopped: could not write to log file.*too large/i);

    await serverOn({ ...settings, PORT: server.port });
    expect((await user.api.get("/games")).games).toMatchObject([{ id }]);
  },
);
