import type { Game } from "@/lib/contracts/game";
import type { NewGameInput } from "@/lib/contracts/game-inputs";
import { choicesIn } from "@/lib/engine/decisions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { playDueGames } from "@/lib/server/games/autoplay";
import { createGame } from "@/lib/server/games/create";
import { joinGame } from "@/lib/server/games/invitations";
import { readWholeGame } from "@/lib/server/games/read";
import { makeChoice, rollSeat } from "@/lib/server/games/rolls";
import { startGame } from "@/lib/server/games/start";
import { makeUser, must } from "./people";

/** No game on it ends by accident within a test. */
export const longBoard = { size: 1000, jumps: [] };

/** The first roll wins. */
export const instantWin = {
  board: { size: 4, jumps: [1, 2, 3].map((from) => ({ from, to: 4 })) },
  rules: { finish: "overshoot" },
} as const;

const NAMES = ["Ada", "Ben", "Cy", "Dee"];

export function makeUsers(count: number) {
  return Promise.all(Array.from({ length: count }, (_, index) => makeUser(NAMES[index] ?? `Player${index}`)));
}

/** A started game, through the use cases. `players[seat]` rolls for that seat. */
export async function startPlaying(people: number | Viewer[], options: NewGameInput = {}) {
  const players = typeof people === "number" ? await makeUsers(people) : people;
  const [host, ...others] = players;
  const created = await must(
    createGame(host, { board: longBoard, invite: others.map(({ username }) => username), ...options }),
  );
  const gameId = created.game.id;
  for (const other of others) await must(joinGame(other, { gameId, entropy: "beef" }));
  const { game } = await must(startGame(host, { gameId, entropy: "cafe" }));

  const read = () => must(readWholeGame({ viewer: host }, gameId));
  async function roll(seat?: number): Promise<Game> {
    const { game: now } = await read();
    const mover = now.seats[seat ?? now.toMove[0]];
    const player = players.find(({ id }) => id === mover.userId);
    const input = { gameId, seat: mover.seat, n: mover.rolls };
    let after = await must(rollSeat(player, input));
    while (after.moves.length === 0) {
      const seat = after.game.seats[mover.seat];
      const choices = choicesIn(after.game, seat, seat.waiting);
      after = await must(makeChoice(player, { ...input, choice: choices.at(seat.waiting.kind === "die" ? 0 : -1) }));
    }
    return after.game;
  }
  return { gameId, game, players, host, read, roll };
}

/** What the worker does for games, until nothing is due. */
export async function runWorker() {
  while (await playDueGames());
}
