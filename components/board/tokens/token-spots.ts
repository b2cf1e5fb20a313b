import type { TokenLook } from "@/lib/contracts/tokens";
import { anchorOf, type Layout, type Point } from "../geometry";

/** A game's `Seat` fits. */
export type BoardToken = { seat: number; name: string; token: TokenLook; position: number; resigned?: boolean };

export type Spot = Point & { scale: number };

/** `crowds` stand for the tokens that have no spot of their own. */
export type Placement = { spots: Map<number, Spot>; crowds: (Spot & { square: number; count: number })[] };

// Offsets from a square's anchor for one to four tokens. They all leave the number's corner free.
// biome-ignore format: a row for each count
const fans: [x: number, y: number, scale: number][][] = [
  [[0, 0, 1.04]],
  [[-26, 6, 0.8], [18, 2, 0.8]],
  [[-31, 10, 0.68], [22, -22, 0.68], [10, 13, 0.68]],
  [[-33, -7, 0.6], [22, -14, 0.6], [-18, 17, 0.6], [16, 16, 0.6]],
];

const START_GAP = { least: 46, most: 66 };
const START_SIGN_WIDTH = 156;

function spotsOn(layout: Layout, square: number, count: number): Spot[] {
  const { x, y } = anchorOf(layout, square);
  if (square > 0) {
    const fan = fans[count > fans.length ? 1 : count - 1] ?? [];
    return fan.map(([dx, dy, scale]) => ({ x: x + dx, y: y + dy, scale }));
  }
  const room = Math.max(2 * START_GAP.least, layout.start.width - START_SIGN_WIDTH - x);
  const length = Math.min(count, Math.floor(room / START_GAP.least) + 1);
  const gap = Math.min(START_GAP.most, room / Math.max(1, length - 1));
  return Array.from({ length }, (_, index) => ({ x: x + index * gap, y: y - 2, scale: gap < 60 ? 0.8 : 0.95 }));
}

/** Fans out tokens that share a square. In a crowd, `mySeats` are the last to lose their spot. */
export function placeTokens(layout: Layout, tokens: readonly BoardToken[], mySeats: readonly number[]): Placement {
  const placement: Placement = { spots: new Map(), crowds: [] };
  for (const square of new Set(tokens.map(({ position }) => position))) {
    const seats = tokens.filter(({ position }) => position === square).map(({ seat }) => seat);
    const spots = spotsOn(layout, square, seats.length);
    const last = spots.length < seats.length ? spots.pop() : undefined;
    if (last) {
      placement.crowds.push({ ...last, square, count: seats.length - spots.length });
      seats.sort((a, b) => Number(mySeats.includes(b)) - Number(mySeats.includes(a)));
    }
    seats.forEach((seat, index) => {
      const spot = spots[index];
      if (spot) placement.spots.set(seat, spot);
    });
  }
  return placement;
}
