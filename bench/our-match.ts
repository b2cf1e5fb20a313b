import { startGame } from "@/test/api";
import { newPlayer, type Player } from "./browser";
import { openGamePage } from "./game-page";
import { BOARD, type Contest, finishLine, type Match } from "./race";
import { times } from "./statistics";

export type Party = [Player, ...Player[]];

export function newParty(origin: string, players: number): Promise<Party> {
  return times(players, () => newPlayer(origin)) as Promise<Party>;
}

async function openMatch(party: Party, { players, rolls, order }: Contest): Promise<Match> {
  const started = await startGame(party, { board: BOARD, rules: { order } });
  const { report, heldByAll } = finishLine(players);
  const pages = await times(players, (seat) =>
    openGamePage(party[seat] as Player, started, ({ seats }) =>
      report(
        seat,
        seats.map((other) => other.rolls),
      ),
    ),
  );
  const replies: unknown[] = [];
  return {
    roll: (seat, n) => {
      const held = heldByAll(seat, n);
      replies.push(pages[seat]?.roll(seat, n));
      return held;
    },
    close: async () => {
      await Promise.all(replies);
      for (const page of pages) page.close();
      const { game } = await party[0].api.post(`/games/${started.id}/cancel`);
      if (game.lastSeq !== players * rolls) throw new Error(`${game.lastSeq} of ${players * rolls} moves were stored`);
    },
  };
}

/** Gives the way to open each of a contest's games, among as many of these people as it needs. */
export function ourMatches(people: Player[], contest: Contest): (game: number) => Promise<Match> {
  const { players } = contest;
  return (game) => openMatch(people.slice(game * players, (game + 1) * players) as Party, contest);
}
