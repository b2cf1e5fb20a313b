import { describe, expect, test } from "vitest";
import { schemaVersion } from "@/db/migrations";
import { apiClient, signUp, startGame } from "@/test/api";
import { advanceClock, migrations } from "@/test/database";
import { audit } from "./support/audit";
import { startLoad } from "./support/load";
import { connectTo, hasPostgres, postgres, serverOn } from "./support/stage";
import { openStream } from "./support/stream";

describe.runIf(hasPostgres)("servers on one PostgreSQL", () => {
  test("start and migrate at once, pass hints on, and make a roll that both are sent once", async () => {
    const settings = await postgres();
    const [one, two, three] = await Promise.all([1, 2, 3].map(() => serverOn(settings)));
    expect(await schemaVersion(connectTo(settings), migrations)).toBe(migrations.length);

    const user = await signUp(one.url);
    const stream = await openStream(three.url, user);
    const { id, version } = await startGame([user]);
    await expect.poll(stream.hints).toContainEqual({ gameId: id, version });

    const load = startLoad(user, [one.url, two.url]);
    await load.rollsMore(300);
    await load.stopAndAudit();
    expect([...load.statuses].sort()).toEqual([200, 409]);
  });

  test("fire each deadline once, whether it passes while they run or while all are down", async () => {
    const settings = await postgres();
    const startTwo = () => Promise.all([serverOn(settings), serverOn(settings)]);
    let servers = await startTwo();
    connectTo(settings);
    const user = await signUp(servers[0].url);
    const options = { turnLimit: 600, localPlayers: ["Second"] };
    const games = await Promise.all(Array.from({ length: 24 }, () => startGame([user], options)));
    const api = () => apiClient(servers[0].url, user.token);
    const fewestMoves = async () =>
      Math.min(...(await Promise.all(games.map(async ({ id }) => (await api().get(`/games/${id}`)).game.lastSeq))));

    await advanceClock(601);
    await expect.poll(fewestMoves, { interval: 300 }).toBe(1);
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
    await advanceClock(10 * 600);
    servers = await startTwo();
    await expect.poll(fewestMoves, { interval: 300 }).toBe(2);

    // Stopping waits for the worker, so a late second firing would show.
    await servers[1].stop();
    for (const { id } of games) {
      expect((await api().get(`/games/${id}/moves`)).moves).toMatchObject([
        { seat: 0, auto: true },
        { seat: 1, auto: true },
      ]);
    }
    await audit(
      api(),
      games.map(({ id }) => id),
    );
  });
});
