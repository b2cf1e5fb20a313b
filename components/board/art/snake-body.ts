import type { Point } from "../geometry";
import { lengthOf, pathThrough, pointOn, rounded, sample } from "./curve";
import type { Pattern } from "./skins";

export type SnakeBody = { outline: string; shade: string; shine: string; marks: string };

/** A place on the skin: `along` from the head in drawing units, `across` from -1 at one edge to 1 at the other. */
type Surface = (along: number, across: number) => Point;

function polygon(points: Point[]): string {
  return `${pathThrough(points)}z`;
}

/** A stripe from edge to edge, whose middle is pushed towards the tail by `push`. */
function stripe(skin: Surface, along: number, width: number, push: (across: number) => number): string {
  const edge = (offset: number): Point[] => sample(4, (t) => skin(along + offset + push(t * 2 - 1), t * 2 - 1));
  return polygon([...edge(0), ...edge(width).reverse()]);
}

function dot({ x, y }: Point, radius: number): string {
  const r = rounded(radius);
  return `M${rounded(x - r)} ${rounded(y)}a${r} ${r} 0 1 0 0-.1z`;
}

type Mark = (skin: Surface, along: number, girth: number, index: number) => string;

const patterns: Record<Pattern, { gap: number; mark: Mark }> = {
  bands: { gap: 31, mark: (skin, along) => stripe(skin, along, 12, (across) => 4 - 4 * across * across) },
  chevrons: { gap: 23, mark: (skin, along) => stripe(skin, along, 7, (across) => 10 * (1 - Math.abs(across))) },
  spots: {
    gap: 16,
    mark: (skin, along, girth, index) => dot(skin(along, index % 2 ? 0.36 : -0.36), girth * (index % 3 ? 0.4 : 0.28)),
  },
  diamonds: {
    gap: 29,
    mark: (skin, along) => polygon([skin(along - 12, 0), skin(along, 0.68), skin(along + 12, 0), skin(along, -0.68)]),
  },
};

/** The paths that make a snake's body around its spine: slim at the neck, plump, then tapering to a point. */
export function snakeBody(spine: readonly Point[], pattern: Pattern): SnakeBody {
  const length = lengthOf(spine);
  const plumpest = Math.min(18, 12.5 + length / 110);
  const taper = Math.min(length * 0.6, 260);
  const girthAt = (along: number): number => {
    const intoTail = Math.max(0, 1 - (length - along) / taper);
    return 1 + (plumpest - 1) * Math.min(1, 0.78 + along / 420) * (1 - intoTail ** 2);
  };
  const skin: Surface = (along, across) => pointOn(spine, along / length, across * girthAt(along));
  const side = (across: number): Point[] => sample(spine.length - 1, (t) => skin(t * length, across));
  const strip = (from: number, to: number): string => polygon([...side(from), ...side(to).reverse()]);

  // The light comes from the top left, whichever way the snake lies.
  const [head, tail] = [pointOn(spine, 0), pointOn(spine, 1)];
  const lit = tail.y - head.y >= tail.x - head.x ? 1 : -1;
  const { gap, mark } = patterns[pattern];
  const places = Array.from({ length: Math.floor((length - 44) / gap) + 1 }, (_, index) => 28 + index * gap);
  return {
    outline: strip(1, -1),
    shade: strip(-lit, -0.45 * lit),
    shine: strip(0.68 * lit, 0.42 * lit),
    marks: places.map((along, index) => mark(skin, along, girthAt(along), index)).join(""),
  };
}
