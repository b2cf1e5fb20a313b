import type { GameFile } from "@/lib/contracts/game-file";
import { apply, type MadeMove, repeatMove } from "./apply";
import type { MoveEvent } from "./events";
import { admitLatecomer, finishEarly } from "./game";
import type { Setup } from "./move";
import { winnersOf } from "./places";
import { type GameState, makeGame, makeSeat } from "./state";

export type GameRecord = Pick<
  GameFile,
  "status" | "seats" | "moves" | "arrivals" | "resignations" | "cutShort" | "winners"
>;

export type RecheckVerdict =
  | { verdict: "lawful" }
  | { verdict: "missing-move" | "out-of-turn" | "impossible-throw" | "wrong-events"; seq: number }
  | { verdict: "wrong-move"; seq: number; from: number; to: number }
  | { verdict: "wrong-result" };

/** Who came and who went between two moves. At the same instant, coming is first. */
function afterComingsAndGoings(setup: Setup, state: GameState, record: GameRecord, seq: number): GameState {
  const arrivals = record.arrivals ?? [];
  return [...arrivals, ...record.resignations]
    .filter(({ afterSeq }) => afterSeq === seq)
    .sort((a, b) => a.at.localeCompare(b.at))
    .reduce((before, entry) => {
      if (arrivals.includes(entry)) return entry.seat === before.seats.length ? admitLatecomer(setup, before) : before;
      const resigned = before.seats[entry.seat] && apply(setup, before, entry.seat, { kind: "resign" }, () => []);
      return resigned?.ok ? resigned.value.state : before;
    }, state);
}

/** The database reorders an object's keys, so plain JSON won't do. */
function spell(events: readonly MoveEvent[]): string {
  return JSON.stringify(events.map((event) => Object.entries(event).sort()));
}

function faultIn(recorded: GameFile["moves"][number], made: MadeMove): RecheckVerdict | null {
  const { seq } = recorded;
  const { from, to } = made;
  const asked = recorded.chosen === made.chosen && recorded.card === made.card && recorded.right === made.right;
  if (!asked) return { verdict: "impossible-throw", seq };
  if (recorded.from !== from || recorded.to !== to) return { verdict: "wrong-move", seq, from, to };
  return spell(recorded.events) === spell(made.events) ? null : { verdict: "wrong-events", seq };
}

function endsAsRecorded(state: GameState, { status, seats, winners }: GameRecord): boolean {
  const outcome = (list: readonly { position: number; rolls: number; place: number | null }[]): string =>
    list.map(({ position, rolls, place }) => [position, rolls, place]).join(";");
  // A host can call a game off at any point, which the moves don't show.
  const statusFits = status === state.status || (state.status === "playing" && status !== "finished");
  // The first release named no winner of a game that was called off, even if somebody had finished.
  const won = status === "cancelled" && winners.length === 0 ? [] : winnersOf(state.seats);
  return statusFits && outcome(seats) === outcome(state.seats) && `${winners}` === `${won}`;
}

/** Plays a recorded game's throws through the rules again, and compares each move, its events and the result. */
export function recheckGame(setup: Setup, record: GameRecord): RecheckVerdict {
  const starters = record.seats.slice(0, record.seats.length - (record.arrivals?.length ?? 0));
  const seats = starters.map(({ kind }) => makeSeat(setup.rules, kind === "bot"));
  let state = afterComingsAndGoings(setup, makeGame(seats), record, 0);
  for (const [index, move] of record.moves.entries()) {
    const seq = index + 1;
    if (move.seq !== seq) return { verdict: "missing-move", seq };
    const played = repeatMove(setup, state, move.seat, move);
    if (!played.ok) return { verdict: played.error.code === "not_your_turn" ? "out-of-turn" : "impossible-throw", seq };
    const fault = faultIn(move, played.value.move);
    if (fault) return fault;
    state = afterComingsAndGoings(setup, played.value.state, record, seq);
  }
  if (record.cutShort) state = finishEarly(setup, state);
  return { verdict: endsAsRecorded(state, record) ? "lawful" : "wrong-result" };
}
