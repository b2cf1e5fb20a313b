import type { TokenLook } from "@/lib/contracts/tokens";
import { anchorOf, CELL, type Layout, type Point } from "../geometry";

/** A game's `Seat` fits. */
export type BoardToken = {
  seat: number;
  name: string;
  token: TokenLook;
  position: number;
  resigned?: boolean;
  /** In the background, behind the viewer's own. */
  faint?: boolean;
};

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

/** The width of a token at a scale of one, and how much of a square lies clear of its number. */
const TOKEN = 62;
const FLOOR = { x: -54, y: -38, width: 96, height: 72 };

/** Rows of small tokens, for more than can fan out. At the start they take the whole strip. */
function packedOn(layout: Layout, square: number, count: number): Spot[] {
  const anchor = anchorOf(layout, square);
  const { x, y, width, height } =
    square === 0
      ? { ...layout.start, width: layout.columns * CELL - 4 }
      : { ...FLOOR, x: anchor.x + FLOOR.x, y: anchor.y + FLOOR.y };
  const rows = Math.max(1, Math.round(Math.sqrt((count * height) / width)));
  const columns = Math.ceil(count / rows);
  const [across, down] = [width / columns, height / rows];
  const scale = Math.min(0.8, Math.round((115 * Math.min(across, down)) / TOKEN) / 100);
  return Array.from({ length: count }, (_, index) => ({
    x: x + across * ((index % columns) + 0.5),
    y: y + down * (Math.floor(index / columns) + 0.5),
    scale,
  }));
}

/** Fans out tokens that share a square, or packs them. A crowd around one of `mySeats` gives way to it, as a count. */
export function placeTokens(layout: Layout, tokens: readonly BoardToken[], mySeats: readonly number[]): Placement {
  const placement: Placement = { spots: new Map(), crowds: [] };
  const mine = (seat: number): boolean => mySeats.includes(seat);
  for (const square of new Set(tokens.map(({ position }) => position))) {
    const seats = tokens.filter(({ position }) => position === square).map(({ seat }) => seat);
    const fan = spotsOn(layout, square, seats.length);
    const spots = fan.length < seats.length && !seats.some(mine) ? packedOn(layout, square, seats.length) : fan;
    const last = spots.length < seats.length ? spots.pop() : undefined;
    if (last) {
      placement.crowds.push({ ...last, square, count: seats.length - spots.length });
      seats.sort((a, b) => Number(mine(b)) - Number(mine(a)));
    }
    seats.forEach((seat, index) => {
      const spot = spots[index];
      if (spot) placement.spots.set(seat, spot);
    });
  }
  return placement;
}
