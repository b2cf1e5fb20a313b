import { playRoll } from "@/lib/engine/game";
import type { Setup } from "@/lib/engine/move";
import { makeGame, makeSeat } from "@/lib/engine/state";
import { seededRandom } from "@/lib/odds/random";
import type { PlayedMove } from "./plan";

/** A whole game in turns that nobody plays: the real rules, with dice that repeat for the same seed. */
export function exhibitionGame(setup: Setup, players: number, seed: number): PlayedMove[] {
  const random = seededRandom(seed);
  const moves: PlayedMove[] = [];
  let state = makeGame(Array.from({ length: players }, () => makeSeat(setup.rules)));
  while (state.status === "playing") {
    const dice = Array.from({ length: setup.rules.dice }, () => 1 + random(setup.rules.faces));
    const { state: next, ...played } = playRoll(setup, state, state.turn, { dice });
    moves.push({ seq: moves.length + 1, seat: state.turn, dice, ...played });
    state = next;
  }
  return moves;
}
