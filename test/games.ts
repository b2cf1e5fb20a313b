import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import type { Game } from "@/lib/contracts/game";
import type { NewGameInput } from "@/lib/contracts/game-inputs";
import { choicesIn } from "@/lib/engine/decisions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { playWhatIsDue } from "@/lib/server/games/autoplay";
import { changeGame } from "@/lib/server/games/change";
import { createGame } from "@/lib/server/games/create";
import { claimDueGames } from "@/lib/server/games/due-games";
import { exportGame } from "@/lib/server/games/export";
import { joinGame } from "@/lib/server/games/invitations";
import { readMoves } from "@/lib/server/games/moves";
import { type Reader, readGame } from "@/lib/server/games/read";
import { makeChoice, rollSeat } from "@/lib/server/games/rolls";
import { startGame } from "@/lib/server/games/start";
import { readTrackRecord } from "@/lib/server/replays/track-record";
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

  const read = () => wholeGame({ viewer: host }, gameId);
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
  for (let due = await claimDueGames(); due.length > 0; due = await claimDueGames()) {
    await Promise.all(due.map(({ id }) => changeGame(id, playWhatIsDue)));
  }
}

export async function wholeGame(reader: Reader, gameId: string) {
  const [game, moves] = [await must(readGame(reader, gameId)), []];
  while (moves.length < game.lastSeq) moves.push(...(await must(readMoves(reader, gameId, moves.length))).moves);
  return { game, moves: moves.slice(0, game.lastSeq) };
}

export async function readTotals(viewer: Viewer) {
  return (await readTrackRecord(viewer)).totals;
}

/** The exported file, parsed. */
export async function gameFile(reader: Reader, gameId: string) {
  return json(Readable.from(await must(exportGame(reader, gameId))));
}
