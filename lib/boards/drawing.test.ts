import { expect, test } from "vitest";
import { makeBoard } from "@/lib/engine/presets";
import { drawable, gripAt, jumpAfter } from "./drawing";

const board = makeBoard(30, { 4: 14, 14: 25, 28: 2 });

test("a square gives up a jump's start first, then an end, then a new jump", () => {
  const moved = (from, to) => jumpAfter(board, gripAt(board, from), to);
  expect([moved(14, 9), moved(2, 9), moved(7, 9)]).toEqual([
    { from: 9, to: 25 },
    { from: 28, to: 9 },
    { from: 7, to: 9 },
  ]);
});

test("a jump that no longer fits is not drawn", () => {
  expect(drawable({ ...board, size: 20 }).jumps).toEqual([{ from: 4, to: 14 }]);
});
