import type { Point } from "../geometry";

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

export function between(a: Point, b: Point, t: number): Point {
  return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t };
}

/** The point `t` of the way along evenly spaced points, moved `aside` at a right angle to them. */
export function pointOn(line: readonly Point[], t: number, aside = 0): Point {
  const at = (share: number): Point => {
    const place = Math.min(Math.max(share, 0), 1) * (line.length - 1);
    const before = line[Math.floor(place)] ?? { x: 0, y: 0 };
    return between(before, line[Math.ceil(place)] ?? before, place % 1);
  };
  const here = at(t);
  if (aside === 0) return here;
  const [a, b] = [at(t - 1 / line.length), at(t + 1 / line.length)];
  const scale = aside / distance(a, b);
  return { x: here.x - (b.y - a.y) * scale, y: here.y + (b.x - a.x) * scale };
}

export function lengthOf(line: readonly Point[]): number {
  return line.reduce((sum, point, index) => sum + distance(line[index - 1] ?? point, point), 0);
}

/** `count + 1` values, for shares from 0 to 1. */
export function sample<T>(count: number, at: (share: number) => T): T[] {
  return Array.from({ length: count + 1 }, (_, index) => at(index / count));
}

/** The same line, with its points about `gap` apart. */
export function evenlySpaced(line: readonly Point[], gap: number): Point[] {
  const length = lengthOf(line);
  let [index, walked] = [0, 0];
  return sample(Math.max(2, Math.round(length / gap)), (share) => {
    for (;;) {
      const [a, b] = [line[index], line[index + 1]];
      if (!a || !b) return a ?? { x: 0, y: 0 };
      const span = distance(a, b);
      if (walked + span >= share * length) return between(a, b, (share * length - walked) / span);
      walked += span;
      index++;
    }
  });
}

/** Engines differ in the last digits of a sine. Rounding makes the server's markup and the browser's agree. */
export function rounded(value: number, parts = 10): number {
  return Math.round(value * parts) / parts;
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(" ")}`;
}
