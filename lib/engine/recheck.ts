import type { GameFile } from "@/lib/contracts/game-file";
import { apply, type MadeMove, repeatMove } from "./apply";
import type { MoveEvent } from "./events";
import type { Setup } from "./move";
import { winnersOf } from "./places";
import { type GameState, makeGame, makeSeat } from "./state";

export type GameRecord = Pick<GameFile, "status" | "seats" | "moves" | "resignations" | "winners">;

export type RecheckVerdict =
  | { verdict: "lawful" }
  | { verdict: "missing-move" | "out-of-turn" | "impossible-throw" | "wrong-events"; seq: number }
  | { verdict: "wrong-move"; seq: number; from: number; to: number }
  | { verdict: "wrong-result" };

function afterResignations(setup: Setup, state: GameState, record: GameRecord, seq: number): GameState {
  return record.resignations
    .filter(({ afterSeq, seat }) => afterSeq === seq && state.seats[seat])
    .sort((a, b) => a.at.localeCompare(b.at))
    .reduce((before, { seat }) => {
      const resigned = apply(setup, before, seat, { kind: "resign" }, () => []);
      return resigned.ok ? resigned.value.state : before;
    }, state);
}

/** The database reorders an object's keys, so plain JSON won't do. */
function spell(events: readonly MoveEvent[]): string {
  return JSON.stringify(events.map((event) => Object.entries(event).sort()));
}

function faultIn(recorded: GameFile["moves"][number], made: MadeMove): RecheckVerdict | null {
  const { seq } = recorded;
  const { from, to } = made;
  if (recorded.chosen !== made.chosen) return { verdict: "impossible-throw", seq };
  if (recorded.from !== from || recorded.to !== to) return { verdict: "wrong-move", seq, from, to };
  return spell(recorded.events) === spell(made.events) ? null : { verdict: "wrong-events", seq };
}

function endsAsRecorded(state: GameState, { status, seats, winners }: GameRecord): boolean {
  const outcome = (list: readonly { position: number; rolls: number; place: number | null }[]): string =>
    list.map(({ position, rolls, place }) => [position, rolls, place]).join(";");
  // A host can call a game off at any point, which the moves don't show.
  const statusFits = status === state.status || (state.status === "playing" && status !== "finished");
  const won = status === "cancelled" ? [] : winnersOf(state.seats);
  return statusFits && outcome(seats) === outcome(state.seats) && `${winners}` === `${won}`;
}

/** Plays a recorded game's throws through the rules again, and compares each move, its events and the result. */
export function recheckGame(setup: Setup, record: GameRecord): RecheckVerdict {
  const seats = record.seats.map(({ kind }) => makeSeat(setup.rules, kind === "bot"));
  let state = afterResignations(setup, makeGame(seats), record, 0);
  for (const [index, move] of record.moves.entries()) {
    const seq = index + 1;
    if (move.seq !== seq) return { verdict: "missing-move", seq };
    const played = repeatMove(setup, state, move.seat, move);
    if (!played.ok) return { verdict: played.error.code === "not_your_turn" ? "out-of-turn" : "impossible-throw", seq };
    const fault = faultIn(move, played.value.move);
    if (fault) return fault;
    state = afterResignations(setup, played.value.state, record, seq);
  }
  return { verdict: endsAsRecorded(state, record) ? "lawful" : "wrong-result" };
}
