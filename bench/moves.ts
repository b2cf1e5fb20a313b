import { startGame } from "@/test/api";
import { createDatabase } from "@/test/processes/postgres";
import { startServer } from "@/test/processes/server";
import { newPlayer, visit } from "./browser";
import { ourMatches } from "./our-match";
import { openPeerMatch, startPeer } from "./peer-match";
import { type Lap, type Match, race } from "./race";
import type { Section } from "./section";
import { interleaved, median } from "./statistics";

const ROUNDS = 5;

function repeating(request: () => Promise<unknown>): () => Promise<Lap> {
  const match: Match = { move: request, close: async () => {} };
  return () => race(async () => match);
}

function medianLap(laps: Lap[]): Lap {
  const of = (figure: keyof Lap): number => median(laps.map((lap) => lap[figure]));
  return { perSecond: of("perSecond"), p50: of("p50"), p99: of("p99") };
}

/** Our moves against the peer's, with the ceilings, and an unchanged poll against an empty route. */
export const measureMoves: Section = async (postgresUrl) => {
  const ours = await startServer({ DATABASE_URL: (await createDatabase(postgresUrl)).url });
  const peer = await startPeer((await createDatabase(postgresUrl)).url);
  const peerInMemory = await startPeer();
  const openOurs = await ourMatches(ours.url);
  const poller = await newPlayer(ours.url);
  const polled = `/api/v1/games/${(await startGame([poller])).id}`;
  const etag = (await visit(poller, polled)).headers.etag ?? "";

  const laps = await interleaved(ROUNDS, {
    ours: () => race(openOurs),
    peer: () => race(() => openPeerMatch(peer.url)),
    peerInMemory: () => race(() => openPeerMatch(peerInMemory.url)),
    emptyRoute: repeating(() => visit(poller, "/api/alive")),
    unchangedPoll: repeating(async () => {
      if ((await visit(poller, polled, { "if-none-match": etag })).status !== 304)
        throw new Error("The poll was not a 304");
    }),
  });
  await Promise.all([ours, peer, peerInMemory].map((server) => server.stop()));

  const ratioOf = (figure: keyof Lap, a: Lap[], b: Lap[]): number => medianLap(a)[figure] / medianLap(b)[figure];
  return {
    ...Object.fromEntries(Object.entries(laps).map(([name, rounds]) => [name, medianLap(rounds)])),
    ratio: ratioOf("perSecond", laps.ours, laps.peer),
    p99Ratio: ratioOf("p99", laps.ours, laps.peer),
    pollRatio: ratioOf("perSecond", laps.unchangedPoll, laps.emptyRoute),
  };
};
