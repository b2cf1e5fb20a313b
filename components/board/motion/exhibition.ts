import { makeMove } from "@/lib/engine/apply";
import { defaultChoice } from "@/lib/engine/decisions";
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
    const played = makeMove(
      setup,
      state,
      state.turn,
      () => dice,
      (_, decision) => defaultChoice(decision),
    );
    if (!played.ok) throw new Error(played.error.key);
    moves.push({ seq: moves.length + 1, ...played.value.move });
    state = played.value.state;
  }
  return moves;
}
