import { fail, ok, type Result } from "@/lib/contracts/result";
import { playRoll, seatsToMove } from "./game";
import type { Setup, Throw } from "./move";
import { winnersOf } from "./places";
import type { Rules } from "./rules";
import { type GameState, makeGame, makeSeat, seatAt } from "./state";

export type Simulation = {
  moves: (Throw & { seat: number; from: number; to: number })[];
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

function throwProblem(rules: Rules, { dice, chosen }: Throw): string | null {
  if (dice.length !== rules.dice) return `has ${dice.length} dice, but the rules throw ${rules.dice}`;
  const odd = dice.find((die) => !Number.isInteger(die) || die < 1 || die > rules.faces);
  if (odd !== undefined) return `shows ${odd}, but a die shows 1 to ${rules.faces}`;
  if (rules.choice === "pick-one" && (chosen === undefined || dice[chosen] === undefined)) {
    return `needs an entry in "choices" from 0 to ${rules.dice - 1}`;
  }
  return null;
}

/** Plays the given throws in turn order, and ignores those after the end. */
export function simulate(setup: Setup, players: number, rolls: number[][], choices: number[] = []): Result<Simulation> {
  let state = makeGame(Array.from({ length: players }, () => makeSeat(setup.rules)));
  const moves: Simulation["moves"] = [];
  let work = 0;
  for (const [index, dice] of rolls.entries()) {
    if (state.status !== "playing") break;
    const thrown = setup.rules.choice === "pick-one" ? { dice, chosen: choices[index] } : { dice };
    const problem = throwProblem(setup.rules, thrown);
    if (problem) return fail("invalid_input", `Roll ${index + 1} ${problem}.`, { field: "rolls" });
    const seat = nextInTurn(setup, state);
    const played = playRoll(setup, state, seat, thrown);
    moves.push({ seat, ...thrown, from: played.from, to: played.to });
    state = played.state;
    work += players + played.events.length;
    if (work > MOST_WORK)
      return fail("invalid_input", `This game is too long to simulate. Send at most ${index} rolls.`, {
        field: "rolls",
      });
  }
  return ok({ moves, positions: state.seats.map((seat) => seat.position), winners: winnersOf(state.seats) });
}
