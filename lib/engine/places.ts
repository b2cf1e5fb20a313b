import type { Setup } from "./move";
import type { SeatState } from "./state";

export function hasFinished({ board }: Setup, seat: Pick<SeatState, "position">): boolean {
  return seat.position === board.size;
}

export function isRacing(setup: Setup, seat: Pick<SeatState, "position" | "resigned">): boolean {
  return !seat.resigned && !hasFinished(setup, seat);
}

/** Finishers rank by turns used, then those on the board by square, then those who resigned. */
function isAhead(setup: Setup, a: SeatState, b: SeatState): boolean {
  if (a.resigned || b.resigned) return !a.resigned;
  return hasFinished(setup, a) && hasFinished(setup, b) ? a.turns < b.turns : a.position > b.position;
}

/** Gives a place to each `due` seat that has none. Equal seats share one, and the next is skipped: 1, 1, 3. */
export function awardPlaces(setup: Setup, seats: SeatState[], due: (seat: SeatState) => boolean): SeatState[] {
  return seats.map((seat) => {
    if (seat.place !== null || !due(seat)) return seat;
    const ahead = seats.filter((other) => other.place !== null || isAhead(setup, other, seat));
    return { ...seat, place: ahead.length + 1 };
  });
}

export function winnersOf(seats: readonly Pick<SeatState, "place">[]): number[] {
  return seats.flatMap((seat, index) => (seat.place === 1 ? [index] : []));
}
