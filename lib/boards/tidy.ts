import type { Jump } from "@/lib/engine/board";
import type { Random } from "@/lib/odds/random";

// Where jumps lie on the drawn board, in squares, so that a generated one is easy to read.

type Spot = { x: number; y: number };

/** Sizes that fill their last row. */
export const tidySizes = [16, 20, 30, 42, 64, 81, 100, 144, 225, 400, 625, 900] as const;

/** The room that two jumps leave between them. */
const CLEARANCE = 0.85;

function columnsOf(size: number): number {
  return Math.ceil(Math.sqrt(size));
}

function spotOf(size: number, square: number): Spot {
  const columns = columnsOf(size);
  const y = Math.floor((square - 1) / columns);
  const along = (square - 1) % columns;
  return { x: y % 2 === 0 ? along : columns - 1 - along, y };
}

function distanceToLine(point: Spot, a: Spot, b: Spot): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx ** 2 + dy ** 2)));
  return Math.hypot(a.x + share * dx - point.x, a.y + share * dy - point.y);
}

function straddles(a: Spot, b: Spot, c: Spot, d: Spot): boolean {
  const side = (point: Spot): number => (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
  return side(c) * side(d) < 0;
}

/** Whether two jumps neither cross nor touch. Such jumps share no square, so they can't form a chain. */
export function keepClear(size: number, one: Jump, other: Jump): boolean {
  const [a, b] = [spotOf(size, one.from), spotOf(size, one.to)];
  const [c, d] = [spotOf(size, other.from), spotOf(size, other.to)];
  if (straddles(a, b, c, d) && straddles(c, d, a, b)) return false;
  const gaps = [distanceToLine(a, c, d), distanceToLine(b, c, d), distanceToLine(c, a, b), distanceToLine(d, a, b)];
  return Math.min(...gaps) >= CLEARANCE;
}

/** A jump that is neither flat nor stubby, and leaves the first and last squares bare. Null if this try missed. */
export function drawJump(size: number, random: Random, ladder: boolean): Jump | null {
  const columns = columnsOf(size);
  const low = 2 + random(size - 2);
  const foot = spotOf(size, low);
  const rise = 1 + random(Math.min(6, Math.ceil(columns / 2)));
  const lean = Math.min(rise + 1, 3);
  const [x, y] = [foot.x - lean + random(2 * lean + 1), foot.y + rise];
  const high = y * columns + (y % 2 === 0 ? x + 1 : columns - x);
  if (x < 0 || x >= columns || high >= size || high - low < 4 || Math.hypot(x - foot.x, rise) < 1.4) return null;
  return ladder ? { from: low, to: high } : { from: high, to: low };
}
