import type { Board, Jump } from "@/lib/engine/board";
import { anchorOf, CELL, type Layout, layoutOf, type Point } from "../geometry";
import { distance, evenlySpaced } from "./curve";
import { skins } from "./skins";
import { type Course, coursesOf, trace } from "./snake-course";

/** `line` runs from the jump's start to its end. Tokens travel along it. */
export type LadderShape = Jump & { kind: "ladder"; line: Point[] };
export type SnakeShape = Jump & { kind: "snake"; line: Point[]; skin: number; facing: 1 | -1 };
export type JumpShape = LadderShape | SnakeShape;

/** What is on the board so far, by patch: how much a snake would hide by crossing it, and which skins are there. */
type Ground = { clutter: Map<number, number>; skins: Map<number, number[]> };

const hides = { ladder: 1, snake: 2, end: 8, start: 14, finish: 12, frame: 30 } as const;

/** The length of course that may be tried on one board, so that each snake of a crowded one gets fewer tries. */
const EFFORT = 12_000 * CELL;

const PATCHES_IN_COLUMN = 1000;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => x * PATCHES_IN_COLUMN + y));

function patchOf(x: number, y: number, side = CELL / 2): number {
  return Math.floor(x / side) * PATCHES_IN_COLUMN + Math.floor(y / side);
}

function occupy({ clutter }: Ground, points: readonly Point[], weight: number): void {
  const patches = new Set<number>();
  for (const { x, y } of points) {
    for (const reach of [-18, 18]) patches.add(patchOf(x + reach, y)).add(patchOf(x, y + reach));
  }
  for (const patch of patches) clutter.set(patch, (clutter.get(patch) ?? 0) + weight);
}

function survey(course: Course): Point[] {
  return trace(course, Math.ceil(distance(course.head, course.tail) / 15));
}

function costOf({ columns, rows }: Layout, { clutter }: Ground, course: Course): number {
  const { head, tail, facing } = course;
  const line = survey(course);
  const neck = line[2] ?? tail;
  // A neck that leaves under the chin or over the eyes would hide behind the face.
  const awkward = Math.max(0, (neck.x - head.x) * facing) + Math.max(0, head.y - neck.y);
  return line.reduce((cost, { x, y }) => {
    const outside = Math.min(x, y, columns * CELL - x, rows * CELL - y) < 18;
    return cost + (outside ? hides.frame : (clutter.get(patchOf(x, y)) ?? 0));
  }, awkward / 3);
}

function cheapest<T>(options: readonly T[], cost: (option: T, index: number) => number): T {
  const priced = options.map((option, index) => ({ option, cost: cost(option, index) }));
  return priced.reduce((a, b) => (b.cost < a.cost ? b : a)).option;
}

/** The skin least seen near this line. Among equals, the snakes take turns. */
function chooseSkin(ground: Ground, line: readonly Point[], turn: number): number {
  const patches = new Set(line.map(({ x, y }) => patchOf(x, y, CELL * 2)));
  const near = [...patches].flatMap((patch) => AROUND.flatMap((step) => ground.skins.get(patch + step) ?? []));
  const order = skins.map((_, index) => (turn + index) % skins.length);
  const skin = cheapest(order, (option) => near.filter((other) => other === option).length);
  for (const patch of patches) ground.skins.set(patch, [...(ground.skins.get(patch) ?? []), skin]);
  return skin;
}

export function spanOf(layout: Layout, { from, to }: Jump): number {
  return distance(anchorOf(layout, from), anchorOf(layout, to));
}

/** Lays out a board's jumps in drawing order. Unless `plain`, each snake finds the course on which it hides least. */
export function arrange(board: Board, plain: boolean): JumpShape[] {
  const layout = layoutOf(board.size);
  const at = (square: number): Point => anchorOf(layout, square);
  // Longest first: they have the most room to bend, and short ones then lie on top, where they can be seen.
  const jumps = board.jumps
    .filter(({ from, to }) => from !== to && Math.min(from, to) >= 1 && Math.max(from, to) <= board.size)
    .sort((a, b) => spanOf(layout, b) - spanOf(layout, a) || a.from - b.from);
  const ladders = jumps
    .filter(({ from, to }) => to > from)
    .map(({ from, to }): LadderShape => ({ from, to, kind: "ladder", line: [at(from), at(to)] }));

  const ground: Ground = { clutter: new Map(), skins: new Map() };
  if (!plain) {
    for (const { line } of ladders) occupy(ground, evenlySpaced(line, 20), hides.ladder);
    for (const { from, to } of jumps) {
      // A snake's head fills the width of its square.
      const start = (to < from ? [-24, 12] : [0]).map((dx) => ({ ...at(from), x: at(from).x + dx }));
      occupy(ground, start, hides.start);
      occupy(ground, [at(to)], hides.end);
    }
    occupy(ground, [at(board.size)], hides.finish);
  }

  const tries = Math.ceil(EFFORT / jumps.reduce((sum, jump) => sum + CELL + spanOf(layout, jump), 0));
  const snakes = jumps
    .filter(({ from, to }) => to < from)
    .map((jump, turn): SnakeShape => {
      const course = cheapest(
        coursesOf(layout, jump).slice(0, tries),
        (option, rank) => rank / 5 + (plain ? 0 : costOf(layout, ground, option)),
      );
      const snake = { ...jump, kind: "snake", facing: course.facing } as const;
      if (plain) return { ...snake, line: trace(course, course.bends * 4), skin: turn % skins.length };
      const line = evenlySpaced(trace(course, course.bends * 24), Math.min(10, spanOf(layout, jump) / 24));
      occupy(ground, line, hides.snake);
      return { ...snake, line, skin: chooseSkin(ground, line, turn) };
    });
  return [...ladders, ...snakes];
}
