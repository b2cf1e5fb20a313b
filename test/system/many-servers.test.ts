import { describe, expect, test } from "vitest";
import { schemaVersion } from "@/db/migrations";
import { DAY } from "@/lib/contracts/limits";
import { apiClient, playOn, signUp, startGame } from "@/test/api";
import { advanceClock, migrations } from "@/test/database";
import { instantWin } from "@/test/games";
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
    await expect.poll(stream.versions).toContainEqual({ gameId: id, version });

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

    await advanceClock(605);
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

  test("start and score each game of a season once", async () => {
    const settings = await postgres();
    const servers = await Promise.all([serverOn(settings), serverOn(settings)]);
    connectTo(settings);
    const [ada, ben] = [await signUp(servers[0].url), await signUp(servers[1].url)];
    const paths = await Promise.all(
      Array.from({ length: 8 }, async (_, index) => {
        const { circle } = await ada.api.post("/circles", { name: "Sundays" });
        await ben.api.post(`/circle-invites/${circle.invite}/join`);
        await ada.api.send("PUT", `/circles/${circle.id}/settings`, instantWin);
        await ben.api.post(`/circles/${circle.id}/seasons`, { games: 2, cadence: index % 2 ? "weekly" : "in-a-row" });
        return `/circles/${circle.id}`;
      }),
    );
    const circles = () => Promise.all(paths.map(async (path) => (await ada.api.get(path)).circle));
    const expectAll = (shape: object) => expect.poll(circles, { interval: 300 }).toMatchObject(paths.map(() => shape));

    for (const [scored, players] of [
      [1, [ada, ben]],
      [2, [ben, ada]],
    ] as const) {
      await expectAll({ running: { length: 1 } });
      await Promise.all((await circles()).map(({ running }) => playOn([...players], running[0].id)));
      await expectAll({ seasons: [{ scored }] });
      await advanceClock(7 * DAY);
    }
    await servers[1].stop();
    await expectAll({
      running: [],
      past: { games: { length: 2 } },
      standings: [{ played: 2 }, { played: 2 }],
      seasons: [{ begun: 2, ending: "played", champions: { length: 2 } }],
    });
  });
});
