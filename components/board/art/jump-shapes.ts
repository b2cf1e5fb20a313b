import { type Board, isLadder, type Jump } from "@/lib/engine/board";
import { anchorOf, CELL, cornerOf, type Layout, layoutOf, type Point } from "../geometry";
import { distance, evenlySpaced, pointOn, rounded, sample } from "./curve";
import { skins } from "./skins";

/** `line` runs from the jump's start to its end. Tokens travel along it. */
export type LadderShape = Jump & { kind: "ladder"; line: Point[] };
export type SnakeShape = Jump & { kind: "snake"; line: Point[]; skin: number; facing: 1 | -1 };
export type JumpShape = LadderShape | SnakeShape;

/** Past this many squares' worth of jumps, they are drawn as plain lines so that the page stays quick. */
const DETAIL_LIMIT = 1500;

/** How far a snake may arch to one side, as a share of its length. */
const BOWS = [0, 0.1, -0.1, 0.2, -0.2];

export type JumpShapes = { shapes: JumpShape[]; plain: boolean };

type Course = Pick<SnakeShape, "line" | "facing">;

/** What has been drawn so far, on a grid of half squares: how much a crossing would hide, and which skins are near. */
type Ground = { clutter: Map<number, number>; skins: Map<number, number[]> };

function patchOf({ x, y }: Point, side: number): number {
  return Math.floor(x / side) * 1000 + Math.floor(y / side);
}

function occupy({ clutter }: Ground, points: readonly Point[], weight: number): void {
  const around = points.flatMap(({ x, y }) =>
    [-18, 18].flatMap((d) => [
      { x: x + d, y },
      { x, y: y + d },
    ]),
  );
  for (const patch of new Set(around.map((point) => patchOf(point, CELL / 2)))) {
    clutter.set(patch, (clutter.get(patch) ?? 0) + weight);
  }
}

function wind(head: Point, tail: Point, bends: number, sway: number, bow: number, steps: number): Point[] {
  return sample(steps, (t) => {
    const arch = Math.sin(Math.PI * t);
    return pointOn(
      [head, tail],
      t,
      rounded(sway * Math.sin(Math.PI * bends * t) * (0.7 + 0.3 * arch) + bow * arch, 1000),
    );
  });
}

/** The ways a snake could lie, the most natural first. */
function coursesOf(layout: Layout, { from, to }: Jump, plain: boolean): Course[] {
  const corner = cornerOf(layout, from);
  const tail = anchorOf(layout, to);
  const away = tail.x > corner.x + CELL ? -1 : 1;
  const facings: (1 | -1)[] = plain || Math.abs(tail.x - corner.x - CELL / 2) > CELL / 2 ? [away] : [1, -1];
  return facings.flatMap((facing) => {
    const head = { x: corner.x + CELL / 2 - facing * 19, y: corner.y + 68 };
    const span = distance(head, tail);
    const natural = Math.max(2, Math.round(span / (105 + span / 25)));
    const course = (bends: number, side: number, bow: number): Course => {
      const sway = side * facing * Math.min(34, (span / bends) ** 2 / 330);
      return { facing, line: wind(head, tail, bends, sway, bow * Math.min(span, 700), natural * (plain ? 4 : 24)) };
    };
    if (plain) return [course(natural, 1, 0)];
    const counts = span > 280 && span < 1200 ? [natural, natural + 1] : [natural];
    return BOWS.flatMap((bow) => counts.flatMap((bends) => [course(bends, 1, bow), course(bends, -1, bow)]));
  });
}

function costOf({ columns, rows }: Layout, ground: Ground, { line, facing }: Course): number {
  const [head, neck] = [pointOn(line, 0), line[5] ?? pointOn(line, 1)];
  // A neck that leaves under the chin or over the eyes would hide behind the face.
  const awkward = Math.max(0, (neck.x - head.x) * facing) + Math.max(0, head.y - neck.y);
  return line.reduce((cost, point) => {
    const outside = Math.min(point.x, point.y, columns * CELL - point.x, rows * CELL - point.y) < 18;
    return cost + (outside ? 20 : 0) + (ground.clutter.get(patchOf(point, CELL / 2)) ?? 0);
  }, awkward);
}

function cheapest<T>(options: readonly T[], cost: (option: T, index: number) => number): T {
  return options
    .map((option, index) => ({ option, cost: cost(option, index) }))
    .reduce((a, b) => (b.cost < a.cost ? b : a)).option;
}

/** The skin least seen near this line. Among equals, the snakes take turns. */
function chooseSkin(ground: Ground, line: readonly Point[], turn: number): number {
  const patches = new Set(line.map((point) => patchOf(point, CELL * 2)));
  const near = [...patches].flatMap((patch) =>
    [-1001, -1000, -999, -1, 0, 1, 999, 1000, 1001].flatMap((step) => ground.skins.get(patch + step) ?? []),
  );
  const order = skins.map((_, index) => (turn + index / 2) % skins.length);
  const skin = cheapest(order, (option) => near.filter((other) => other === option).length);
  for (const patch of patches) ground.skins.set(patch, [...(ground.skins.get(patch) ?? []), skin]);
  return skin;
}

function arrange(board: Board): JumpShapes {
  const layout = layoutOf(board.size);
  const endsOf = ({ from, to }: Jump): Point[] => [anchorOf(layout, from), anchorOf(layout, to)];
  const spanOf = ({ from, to }: Jump): number => distance(anchorOf(layout, from), anchorOf(layout, to));
  // Longest first: they have the most room to bend, and short ones then lie on top, where they can be seen.
  const jumps = board.jumps
    .filter(({ from, to }) => from !== to && Math.min(from, to) >= 1 && Math.max(from, to) <= board.size)
    .sort((a, b) => Math.round(spanOf(b) - spanOf(a)) || a.from - b.from);
  const plain = jumps.reduce((sum, jump) => sum + spanOf(jump) + CELL, 0) > DETAIL_LIMIT * CELL;
  const ground: Ground = { clutter: new Map(), skins: new Map() };

  const ladders = jumps.filter(isLadder).map((jump): LadderShape => ({ ...jump, kind: "ladder", line: endsOf(jump) }));
  if (!plain) {
    for (const { line } of ladders) occupy(ground, evenlySpaced(line, 20), 1);
    for (const jump of jumps) {
      occupy(ground, [anchorOf(layout, jump.from)], 8);
      occupy(ground, [anchorOf(layout, jump.to)], 4);
    }
    occupy(ground, [anchorOf(layout, board.size)], 10);
  }
  const snakes = jumps
    .filter((jump) => !isLadder(jump))
    .map((jump, turn): SnakeShape => {
      const courses = coursesOf(layout, jump, plain);
      const { line, facing } = cheapest(courses, (course, index) => costOf(layout, ground, course) + index);
      if (plain) return { ...jump, kind: "snake", line, facing, skin: turn % skins.length };
      occupy(ground, line, 2);
      return {
        ...jump,
        kind: "snake",
        line: evenlySpaced(line, Math.min(10, spanOf(jump) / 24)),
        facing,
        skin: chooseSkin(ground, line, turn),
      };
    });
  return { shapes: [...ladders, ...snakes], plain };
}

const arranged = new WeakMap<Board, JumpShapes>();

/** How each jump lies, in drawing order. It depends on nothing but the board, so a board always looks the same. */
export function shapesOf(board: Board): JumpShapes {
  const shapes = arranged.get(board) ?? arrange(board);
  arranged.set(board, shapes);
  return shapes;
}
