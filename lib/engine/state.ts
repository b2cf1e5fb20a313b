import type { Waiting } from "./decisions";
import type { Rules } from "./rules";

export type SeatState = {
  position: number;
  /** Throws made, void ones too. It is the number of the next roll. */
  rolls: number;
  /** Turns completed. A turn includes its extra rolls. */
  turns: number;
  /** Extra rolls earned so far in the current turn. */
  streak: number;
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

export function makeSeat(rules: Rules, bot = false): SeatState {
  return {
    position: rules.start,
    rolls: 0,
    turns: 0,
    streak: 0,
    waiting: { kind: "roll" },
    place: null,
    resigned: false,
    bot,
  };
}

export function makeGame(seats: SeatState[]): GameState {
  return { status: "playing", seats, turn: 0, round: 1 };
}

export function seatAt<Seat>(seats: readonly Seat[], seat: number): Seat {
  const found = seats[seat];
  if (found === undefined) throw new RangeError(`There is no seat ${seat}`);
  return found;
}
