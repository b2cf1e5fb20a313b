import { playOn, startGame } from "@/test/api";
import { createDatabase } from "@/test/processes/postgres";
import { type Server, startServer } from "@/test/processes/server";
import { gameAction, type Player, visit } from "./browser";
import { fillHistory } from "./history";
import { newParty } from "./our-match";
import { BOARD } from "./race";
import type { Figures, Section } from "./section";
import { interleaved, median, millisecondsOf } from "./statistics";

const SAMPLES = 200;
const LONG_GAME = { board: { size: 2500, jumps: [] }, rules: { faces: 2 } };

type Pair = [Player, Player];
type Site = { server: Server; pair: Pair; databaseUrl: string };
type Timed = () => Promise<number>;

export async function siteWith(postgresUrl: string, games: number, own?: number): Promise<Site> {
  const { url } = await createDatabase(postgresUrl);
  const server = await startServer({ DATABASE_URL: url });
  const pair = (await newParty(server.url, 2)) as Pair;
  const model = await playOn(pair, (await startGame(pair, { board: BOARD })).id, 50);
  await pair[1].api.post(`/games/${model.id}/resign`);
  // This writes the story that the copies share.
  await visit(pair[0], "/replays");
  await fillHistory(url, model.id, games, own);
  return { server, pair, databaseUrl: url };
}

/** Makes the next roll of a new game each time it is called, after playing `skip` rolls. */
export async function roller(pair: Pair, skip = 0): Promise<Timed> {
  const { id: gameId } = await startGame(pair, LONG_GAME);
  let made = 0;
  const roll = (): Promise<number> => {
    const [seat, n] = [made % 2, Math.floor(made++ / 2)];
    return millisecondsOf(() => gameAction(pair[seat === 0 ? 0 : 1], "roll", { gameId, seat, n }));
  };
  while (made < skip) await roll();
  return roll;
}

async function compare(base: Timed, grown: Timed): Promise<Record<string, number>> {
  const samples = await interleaved(SAMPLES, { base, grown });
  const [baseMs, grownMs] = [median(samples.base), median(samples.grown)];
  return { baseMs, grownMs, ratio: grownMs / baseMs };
}

/** Rolls 901 to 1,101 of one game, against roll 10 of as many others. */
async function lateAgainstEarly({ pair }: Site): Promise<Record<string, number>> {
  return compare(async () => (await roller(pair, 9))(), await roller(pair, 900));
}

/** Someone with 5,000 games among 100,000, against someone with 50 on the same server. */
async function longHistory(postgresUrl: string): Promise<Figures> {
  const { server, pair } = await siteWith(postgresUrl, 100_000, 5000);
  const [veteran, casual] = pair;
  const [model] = (await casual.api.get("/games")).games;
  const [veteranId, casualId] = model.seats.map(({ userId }: { userId: string }) => userId);
  const both = (path: string, veteransPath = path): Promise<Record<string, number>> =>
    compare(
      () => millisecondsOf(() => visit(casual, path)),
      () => millisecondsOf(() => visit(veteran, veteransPath)),
    );
  const figures = {
    replays5000: await both("/replays"),
    rivalry5000: await both(`/replays?person=${veteranId}`, `/replays?person=${casualId}`),
    result5000: await both("/replays?result=lost", "/replays?result=won"),
    search5000: await both("/replays?q=classic"),
    noMatch5000: await both("/replays?q=nobody"),
    starred5000: await both("/replays?starred=1"),
    profile5000: await both("/profile"),
  };
  await server.stop();
  return figures;
}

/** One request at a time, with 100,000 games and 5 million moves stored against 1,000 games. */
export const measureScale: Section = async (postgresUrl) => {
  const [small, large] = [await siteWith(postgresUrl, 1000), await siteWith(postgresUrl, 100_000)];
  const page =
    (site: Site, path: string): Timed =>
    () =>
      millisecondsOf(() => visit(site.pair[0], path));
  const history = async (site: Site): Promise<Timed> =>
    page(site, `/api/v1/games?cursor=${(await site.pair[0].api.get("/games")).next}`);
  const figures: Figures = {
    rollAtScale: await compare(await roller(small.pair), await roller(large.pair)),
    homeAtScale: await compare(page(small, "/"), page(large, "/")),
    historyAtScale: await compare(await history(small), await history(large)),
    profileAtScale: await compare(page(small, "/profile"), page(large, "/profile")),
    lateRoll: await lateAgainstEarly(small),
  };
  await Promise.all([small.server.stop(), large.server.stop()]);
  return { ...figures, ...(await longHistory(postgresUrl)) };
};
