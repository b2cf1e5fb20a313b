import type { Waiting } from "./decisions";
import type { Footing } from "./move";
import type { Rules } from "./rules";

export type SeatState = Footing & {
  /** Throws made, void ones too. It is the number of the next roll. */
  rolls: number;
  /** Turns completed. A turn includes its extra rolls. */
  turns: number;
  /** Questions missed since its last right answer. */
  wrongInARow: number;
  waiting: Waiting;
  place: number | null;
  resigned: boolean;
  bot: boolean;
};

export type GameState = {
  status: "playing" | "finished" | "cancelled";
  seats: SeatState[];
  /** With `order: turns`, the seat to move. */
  turn: number;
  /** Counted from 1. With `order: turns`, it rises when the turn comes round to the first seat. */
  round: number;
};

/** How far a seat has got. This much of its state is stored and shown as it is. */
export type SeatProgress = Omit<SeatState, "waiting" | "resigned" | "bot">;

export function progressOf(seat: SeatProgress): SeatProgress {
  const { position, streak, nudgesSpent, charmsSpent, rolls, turns, wrongInARow, place } = seat;
  return { position, streak, nudgesSpent, charmsSpent, rolls, turns, wrongInARow, place };
}

export function startingFooting(rules: Rules): Footing {
  return { position: rules.start, streak: 0, nudgesSpent: 0, charmsSpent: 0 };
}

export function makeSeat(rules: Rules, bot = false): SeatState {
  const counts = { rolls: 0, turns: 0, wrongInARow: 0 };
  return { ...startingFooting(rules), ...counts, waiting: { kind: "roll" }, place: null, resigned: false, bot };
}

export function makeGame(seats: SeatState[]): GameState {
  return { status: "playing", seats, turn: 0, round: 1 };
}

export function seatAt<Seat>(seats: readonly Seat[], seat: number): Seat {
  const found = seats[seat];
  if (found === undefined) throw new RangeError(`There is no seat ${seat}`);
  return found;
}
