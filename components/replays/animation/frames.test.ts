import { expect, test } from "vitest";
import { layoutOf, squareAt } from "@/components/board/geometry";
import { exhibitionGame } from "@/components/board/motion/exhibition";
import { positionsAfter } from "@/components/board/motion/positions";
import { makeBoard } from "@/lib/engine/presets";
import { parseSetup } from "@/lib/engine/setup";
import { framesOf, MOST_FRAMES } from "./frames";

test.each([
  ["classic", {}],
  [makeBoard(12, { 3: 9, 11: 2 }), { collision: "bump" }],
  [makeBoard(2500, {}), { faces: 2 }],
])("the film of a game on %j is short, and ends as the game does", (board, rules) => {
  const setup = parseSetup({ board, rules }).value;
  const moves = exhibitionGame(setup, 3, 7);
  const frames = framesOf({ ...setup, moves, seats: [0, 1, 2].map((seat) => ({ seat })) });
  expect(frames.length).toBeGreaterThan(5);
  expect(frames.length).toBeLessThanOrEqual(MOST_FRAMES);
  const squares = (frame) => [0, 1, 2].map((seat) => squareAt(layoutOf(setup.board.size), frame.get(seat)) ?? 0);
  expect(squares(frames[0])).toEqual([0, 0, 0]);
  expect(squares(frames.at(-1))).toEqual(positionsAfter(moves, 3, 0));
});
