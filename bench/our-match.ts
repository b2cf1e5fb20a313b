import { EventEmitter, once } from "node:events";
import { startGame } from "@/test/api";
import { newPlayer, type Player, pressRoll } from "./browser";
import { openStream } from "./http";
import { BOARD, GAMES, type Match, MOVES } from "./race";
import { times } from "./statistics";

export type Pair = [Player, Player];

export function newPair(origin: string): Promise<Pair> {
  return Promise.all([newPlayer(origin), newPlayer(origin)]);
}

async function openMatch(pair: Pair): Promise<Match> {
  const { id: gameId, version } = await startGame(pair, { board: BOARD });
  const told = new EventEmitter();
  const streams = await Promise.all(pair.map(({ origin, cookie }) => openStream(origin, { cookie })));
  for (const [seat, stream] of streams.entries()) {
    stream.on("data", (text: string) => {
      for (const [, heard] of text.matchAll(/"version":(\d+)/g)) told.emit(`${seat} ${heard}`);
    });
  }
  const replies: Promise<unknown>[] = [];
  return {
    move: (index) => {
      const seat = index % 2;
      const hint = once(told, `${1 - seat} ${version + index + 1}`);
      replies.push(pressRoll(pair[seat === 0 ? 0 : 1], { gameId, seat, n: Math.floor(index / 2) }));
      return hint;
    },
    close: async () => {
      await Promise.all(replies);
      for (const stream of streams) stream.destroy();
      const { game } = await pair[0].api.post(`/games/${gameId}/cancel`);
      if (game.lastSeq !== MOVES) throw new Error(`${game.lastSeq} of ${MOVES} moves were stored`);
    },
  };
}

/** Signs up a pair for each table, and gives the way to open a match between them. */
export async function ourMatches(origin: string): Promise<(table: number) => Promise<Match>> {
  const pairs = await times(GAMES, () => newPair(origin));
  return (table) => openMatch(pairs[table] as Pair);
}
