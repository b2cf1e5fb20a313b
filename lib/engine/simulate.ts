import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import type { Phrase } from "@/lib/i18n/phrase";
import { type MadeMove, repeatMove } from "./apply";
import { seatsToMove } from "./game";
import type { CardPlay, Setup } from "./move";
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

/** What was decided about each throw, by its index. A throw with no entry in `cards` spends none. */
export type Script = { choices?: number[]; cards?: CardPlay[]; answers?: boolean[] };

function refuseRoll(index: number, { key, values }: Phrase): Failure {
  return fail("invalid_input", "turnFailures.inRoll", {
    values: { roll: index + 1, problem: { key, values } },
    field: "rolls",
  });
}

/** Plays the given throws in turn order, and ignores those after the end. */
export function simulate(setup: Setup, players: number, rolls: number[][], script: Script = {}): Result<Simulation> {
  let state = makeGame(Array.from({ length: players }, () => makeSeat(setup.rules)));
  const moves: Simulation["moves"] = [];
  let work = 0;
  for (const [index, dice] of rolls.entries()) {
    if (state.status !== "playing") break;
    const card = script.cards?.[index] ?? "none";
    const thrown = { dice, chosen: script.choices?.[index], card, right: script.answers?.[index] };
    const played = repeatMove(setup, state, nextInTurn(setup, state), thrown);
    if (!played.ok) return refuseRoll(index, played.error);
    const { events, ...move } = played.value.move;
    if (card !== (move.card ?? "none")) return refuseRoll(index, { key: "turnFailures.notOnOffer.card" });
    moves.push(move);
    state = played.value.state;
    work += players + events.length;
    if (work > MOST_WORK) {
      return fail("invalid_input", "turnFailures.tooLongToSimulate", { values: { most: index }, field: "rolls" });
    }
  }
  return ok({ moves, positions: state.seats.map((seat) => seat.position), winners: winnersOf(state.seats) });
}
