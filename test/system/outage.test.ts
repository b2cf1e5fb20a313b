import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "@/scripts/postgres.mjs";
import { signUp, startGame } from "@/test/api";
import { startLoad } from "./support/load";
import { hasPostgres, serverOn } from "./support/stage";
import { openStream } from "./support/stream";

test.runIf(hasPostgres)("PostgreSQL stopped, then crashed, under load: 503 meanwhile, and nothing lost", async () => {
  const database = await startPostgres();
  onTestFinished(database.remove);
  const [one, two] = await Promise.all([1, 2].map(() => serverOn({ DATABASE_URL: database.url })));
  const [user, listener] = await Promise.all([signUp(one.url), signUp(one.url)]);
  const load = startLoad(user, [one.url]);

  for (const mode of ["fast", "immediate"] as const) {
    await load.rollsMore(40);
    const before = await openStream(two.url, listener);
    await database.stop(mode);

    const refused = await user.api.send("GET", "/me");
    expect([refused.status, refused.body.error.code]).toEqual([503, "unavailable"]);
    expect(refused.headers.get("retry-after")).toBeTruthy();
    expect((await fetch(`${one.url}/api/health`)).status).toBe(503);
    const page = await fetch(one.url);
    expect([page.status, await page.text()]).toEqual([503, expect.stringContaining("The database is away")]);

    await database.start();
    await load.rollsMore(40);
    // Hints may have been missed, so the other server ends its streams once it is listening again.
    await expect.poll(before.isOpen).toBe(false);
    await expect.poll(async () => (await fetch(`${two.url}/api/health`)).status).toBe(200);
    const after = await openStream(two.url, listener);
    const { id, version } = await startGame([listener]);
    await expect.poll(after.hints).toContainEqual({ gameId: id, version });
  }

  await load.stopAndAudit();
  expect(load.statuses).toContain(503);
  expect(one.output() + two.output()).not.toContain('"level":"error"');
});
