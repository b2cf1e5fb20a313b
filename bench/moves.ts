import { startGame } from "@/test/api";
import { createDatabase } from "@/test/processes/postgres";
import { startServer } from "@/test/processes/server";
import { visit } from "./browser";
import { newParty, ourMatches } from "./our-match";
import { openPeerMatch, startPeer } from "./peer-match";
import { contests, type Lap, race } from "./race";
import type { Figures, Section } from "./section";
import { interleaved, median } from "./statistics";

const ROUNDS = 5;
/** A new server speeds up over its first 5,000 moves or so, while V8 compiles it. */
const FIRST_WARM_UPS = 3;

function medianLap(laps: Lap[]): Lap {
  const of = (figure: keyof Lap): number => median(laps.map((lap) => lap[figure]));
  return { perSecond: of("perSecond"), p50: of("p50"), p99: of("p99") };
}

/** Our moves against the peer's. The figures without a suffix are for two players. */
export const measureMoves: Section = async (postgresUrl) => {
  const server = await startServer({ DATABASE_URL: (await createDatabase(postgresUrl)).url });
  const peerServer = await startPeer((await createDatabase(postgresUrl)).url);
  const people = await newParty(server.url, Math.max(...Object.values(contests).map((c) => c.games * c.players)));
  const figures: Figures = {};
  for (const [suffix, contest] of Object.entries({ "": contests.two, Four: contests.four, Thirty: contests.thirty })) {
    const contestants = {
      ours: () => race(contest, ourMatches(people, contest)),
      peer: () => race(contest, () => openPeerMatch(peerServer.url, contest)),
    };
    const laps = await interleaved(ROUNDS, contestants, contest === contests.two ? FIRST_WARM_UPS : 1);
    const [ours, peer] = [medianLap(laps.ours), medianLap(laps.peer)];
    figures[`ours${suffix}`] = ours;
    figures[`peer${suffix}`] = peer;
    figures[`ratio${suffix}`] = ours.perSecond / peer.perSecond;
    figures[`p99Ratio${suffix}`] = ours.p99 / peer.p99;
  }
  await Promise.all([server.stop(), peerServer.stop()]);
  return figures;
};

/** What bounds the moves: a route that does nothing, beside an unchanged poll and the peer when it saves nothing. */
export const measureCeilings: Section = async (postgresUrl) => {
  const server = await startServer({ DATABASE_URL: (await createDatabase(postgresUrl)).url });
  const peer = await startPeer();
  const [poller] = await newParty(server.url, 1);
  const polled = `/api/v1/games/${(await startGame([poller])).id}`;
  const etag = (await visit(poller, polled)).headers.etag ?? "";
  const repeating = (request: () => Promise<unknown>) => (): Promise<Lap> =>
    race(contests.two, async () => ({ roll: request, close: async () => {} }));

  const laps = await interleaved(ROUNDS, {
    peerInMemory: () => race(contests.two, () => openPeerMatch(peer.url, contests.two)),
    emptyRoute: repeating(() => visit(poller, "/api/alive")),
    unchangedPoll: repeating(async () => {
      if ((await visit(poller, polled, { "if-none-match": etag })).status !== 304)
        throw new Error("The poll was not a 304");
    }),
  });
  await Promise.all([server.stop(), peer.stop()]);
  const [emptyRoute, unchangedPoll] = [medianLap(laps.emptyRoute), medianLap(laps.unchangedPoll)];
  const pollRatio = unchangedPoll.perSecond / emptyRoute.perSecond;
  return { peerInMemory: medianLap(laps.peerInMemory), emptyRoute, unchangedPoll, pollRatio };
};
