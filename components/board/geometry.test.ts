import fc from "fast-check";
import { expect, test } from "vitest";
import { distance } from "./art/curve";
import { CELL, centreOf, cornerOf, layoutOf, squareAt } from "./geometry";

test("the classic board zigzags from the bottom left to the top left", () => {
  const corners = [1, 10, 11, 20, 100].map((square) => cornerOf(layoutOf(100), square));
  expect(corners.map(({ x, y }) => [x / CELL, y / CELL])).toEqual([
    [0, 9],
    [9, 9],
    [9, 8],
    [0, 8],
    [0, 0],
  ]);
});

test("on any board each square touches the one before it, and is found under its own centre", () => {
  const place = fc
    .integer({ min: 4, max: 2500 })
    .chain((size) => fc.tuple(fc.constant(size), fc.integer({ min: 1, max: size })));
  fc.assert(
    fc.property(place, ([size, square]) => {
      const layout = layoutOf(size);
      expect(squareAt(layout, centreOf(layout, square))).toBe(square);
      expect(distance(centreOf(layout, square - 1), centreOf(layout, square))).toBe(CELL);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("the frame, the start and the gap in a short last row are no square", () => {
  const layout = layoutOf(47);
  const points = [{ x: -5, y: 300 }, { x: 705, y: 300 }, { x: 50, y: -5 }, centreOf(layout, 0), { x: 650, y: 50 }];
  expect(points.map((point) => squareAt(layout, point))).toEqual([null, null, null, null, null]);
});
