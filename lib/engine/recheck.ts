import type { GameFile } from "@/lib/contracts/game-file";
import { playRoll, resignSeat, turnsLeft } from "./game";
import type { Setup } from "./move";
import { winnersOf } from "./places";
import { type GameState, makeGame, makeSeat } from "./state";

export type GameRecord = Pick<GameFile, "status" | "seats" | "moves" | "resignations" | "winners">;

export type RecheckVerdict =
  | { verdict: "lawful" }
  | { verdict: "missing-move" | "out-of-turn" | "impossible-throw"; seq: number }
  | { verdict: "wrong-move"; seq: number; from: number; to: number }
  | { verdict: "wrong-result" };

function afterResignations(setup: Setup, state: GameState, record: GameRecord, seq: number): GameState {
  return record.resignations
    .filter(({ afterSeq, seat }) => afterSeq === seq && state.seats[seat])
    .sort((a, b) => a.at.localeCompare(b.at))
    .reduce((next, { seat }) => resignSeat(setup, next, seat), state);
}

function isPossible({ rules }: Setup, { dice, chosen }: GameFile["moves"][number]): boolean {
  const choiceFits = rules.choice === "pick-one" ? chosen !== undefined && chosen in dice : chosen === undefined;
  return choiceFits && dice.length === rules.dice && dice.every((die) => die >= 1 && die <= rules.faces);
}

function endsAsRecorded(state: GameState, { status, seats, winners }: GameRecord): boolean {
  const standings = (list: readonly { position: number; rolls: number; place: number | null }[]): string =>
    list.map(({ position, rolls, place }) => [position, rolls, place]).join(";");
  // A host can call a game off at any point, which the moves don't show.
  const statusFits = status === state.status || (state.status === "playing" && status !== "finished");
  return statusFits && standings(seats) === standings(state.seats) && `${winners}` === `${winnersOf(state.seats)}`;
}

/** Plays a recorded game's throws through the rules again, and compares each move and the result. */
export function recheckGame(setup: Setup, record: GameRecord): RecheckVerdict {
  const seats = record.seats.map(({ kind }) => makeSeat(setup.rules, kind === "bot"));
  let state = afterResignations(setup, makeGame(seats), record, 0);
  for (const [index, move] of record.moves.entries()) {
    const seq = index + 1;
    if (move.seq !== seq) return { verdict: "missing-move", seq };
    if (!state.seats[move.seat] || turnsLeft(setup, state, move.seat) === 0) return { verdict: "out-of-turn", seq };
    if (!isPossible(setup, move)) return { verdict: "impossible-throw", seq };
    const { from, to, state: next } = playRoll(setup, state, move.seat, move);
    if (from !== move.from || to !== move.to) return { verdict: "wrong-move", seq, from, to };
    state = afterResignations(setup, next, record, seq);
  }
  return { verdict: endsAsRecorded(state, record) ? "lawful" : "wrong-result" };
}
