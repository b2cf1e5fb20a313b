import { fail, ok, type Result } from "@/lib/contracts/result";
import { type MadeMove, repeatMove } from "./apply";
import { seatsToMove } from "./game";
import type { Setup } from "./move";
import { winnersOf } from "./places";
import { type GameState, makeGame, makeSeat, seatAt } from "./state";

export type Simulation = {
  moves: Omit<MadeMove, "events">[];
  positions: number[];
  winners: number[];
};

/** In seats visited and events made. Any real game is far below it, and a huge one can't hold the server up. */
const MOST_WORK = 200_000;

/** The next seat when nobody rolls early: in rounds, too, the players take one turn each. */
export function nextInTurn(setup: Setup, state: GameState): number {
  const turnsOf = (seat: number): number => seatAt(state.seats, seat).turns;
  return seatsToMove(setup, state).reduce((next, seat) => (turnsOf(seat) < turnsOf(next) ? seat : next));
}

/** Plays the given throws in turn order, and ignores those after the end. */
export function simulate(setup: Setup, players: number, rolls: number[][], choices: number[] = []): Result<Simulation> {
  let state = makeGame(Array.from({ length: players }, () => makeSeat(setup.rules)));
  const moves: Simulation["moves"] = [];
  let work = 0;
  for (const [index, dice] of rolls.entries()) {
    if (state.status !== "playing") break;
    const played = repeatMove(setup, state, nextInTurn(setup, state), { dice, chosen: choices[index] });
    if (!played.ok) return fail("invalid_input", `Roll ${index + 1}: ${played.error.message}`, { field: "rolls" });
    const { events, ...move } = played.value.move;
    moves.push(move);
    state = played.value.state;
    work += players + events.length;
    if (work > MOST_WORK)
      return fail("invalid_input", `This game is too long to simulate. Send at most ${index} rolls.`, {
        field: "rolls",
      });
  }
  return ok({ moves, positions: state.seats.map((seat) => seat.position), winners: winnersOf(state.seats) });
}
