import fc from "fast-check";
import { expect, test } from "vitest";
import { presetBoards } from "@/lib/engine/presets";
import { renderIn } from "@/test/words";
import { BoardThumbnail } from "../board-thumbnail";
import { BoardView } from "../board-view";
import { layoutOf, squareAt } from "../geometry";
import { BoardGround, BoardJumps } from "./board-art";
import { distance, pointOn } from "./curve";
import { shapesOf } from "./jump-shapes";
import { ladderParts } from "./ladder";
import { SquareNumbers } from "./squares";

const boards = fc.oneof(fc.integer({ min: 4, max: 120 }), fc.integer({ min: 4, max: 2500 })).chain((size) => {
  const jump = fc.record({ from: fc.integer({ min: 1, max: size - 1 }), to: fc.integer({ min: 1, max: size }) });
  const jumps = fc.uniqueArray(
    jump.filter(({ from, to }) => from !== to),
    { selector: ({ from }) => from, maxLength: 12 },
  );
  return fc.record({ size: fc.constant(size), jumps });
});

test("each jump's ends lie inside their squares: both rails, and a snake's whole head and tongue", () => {
  fc.assert(
    fc.property(boards, (board) => {
      const layout = layoutOf(board.size);
      const { shapes } = shapesOf(board);
      expect(shapes).toHaveLength(board.jumps.length);
      for (const shape of shapes) {
        if (shape.kind === "ladder") {
          const ends = [...ladderParts(shape).rails.matchAll(/([\d.]+) ([\d.]+)/g)];
          const squares = ends.map(([, x, y]) => squareAt(layout, { x: Number(x), y: Number(y) }));
          expect(squares).toEqual([shape.from, shape.to, shape.from, shape.to]);
          continue;
        }
        const { x, y } = pointOn(shape.line, 0);
        expect(squareAt(layout, { x: x - 24 * shape.facing, y: y - 31 })).toBe(shape.from);
        expect(squareAt(layout, { x: x + 63 * shape.facing, y: y + 27 })).toBe(shape.from);
        expect(squareAt(layout, pointOn(shape.line, 1))).toBe(shape.to);
      }
    }),
    { seed: 2, numRuns: 100 },
  );
});

test("any board is drawn with every number and no broken path", () => {
  fc.assert(
    fc.property(boards, (board) => {
      const markup = renderIn(
        "en",
        <svg role="presentation">
          <BoardGround size={board.size} />
          <BoardJumps board={board} />
          <SquareNumbers layout={layoutOf(board.size)} />
        </svg>,
      );
      expect(markup.match(/>\d+<\/text>/g)).toHaveLength(board.size);
      expect(markup + renderIn("en", <BoardThumbnail board={board} />)).not.toMatch(/NaN|Infinity|undefined/);
    }),
    { seed: 3, numRuns: 20 },
  );
});

test("a board looks the same in whatever order its jumps are listed", () => {
  const { size, jumps } = presetBoards.classic;
  expect(shapesOf({ size, jumps: jumps.toReversed() })).toEqual(shapesOf(presetBoards.classic));
});

test.each(Object.entries(presetBoards))(
  "on the %s board, snakes within a square of each other differ in colour",
  (_, board) => {
    const snakes = shapesOf(board).shapes.filter((shape) => shape.kind === "snake");
    for (const a of snakes) {
      const near = snakes.filter((b) => b !== a && a.line.some((p) => b.line.some((q) => distance(p, q) < 100)));
      expect(near.map(({ skin }) => skin)).not.toContain(a.skin);
    }
  },
);

test.each(Object.entries(presetBoards))("on the %s board, no snake covers a head or a ladder's end", (_, board) => {
  const { shapes } = shapesOf(board);
  const covered = shapes.filter((shape) => {
    const ends = shape.kind === "ladder" ? shape.line : shape.line.slice(0, 1);
    const others = shapes.filter((other) => other !== shape && other.kind === "snake").flatMap(({ line }) => line);
    return ends.some((end) => others.some((point) => distance(end, point) < 35));
  });
  expect(covered.map(({ from }) => from)).toEqual([]);
});

test("the server draws the classic board in full, and leaves most of a monstrous one to the browser", () => {
  expect(renderIn("en", <BoardView board={presetBoards.classic} />).match(/board-tongue/g)).toHaveLength(10);
  const board = { size: 2500, jumps: Array.from({ length: 2498 }, (_, n) => ({ from: n + 2, to: 1 })) };
  expect(renderIn("en", <BoardView board={board} />).length).toBeLessThan(150_000);
  expect(renderIn("en", <BoardThumbnail board={board} />).length).toBeLessThan(80_000);
  expect(shapesOf(board).plain).toBe(true);
});
