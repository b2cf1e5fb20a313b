import type { Board } from "@/lib/engine/board";
import { CELL, layoutOf } from "../geometry";
import { arrange, type JumpShape, spanOf } from "./arrange";

// In squares' worth of jumps, of which the classic board has 78.
const MOST_FOR_A_SERVER = 160;
const MOST_IN_DETAIL = 1500;

const MOST_SQUARES_FOR_A_SERVER = 400;
const MOST_SKETCHED = 40;
const MOST_REMEMBERED = 40;

/** `plain` jumps are drawn in a few strokes, so that a board with hundreds of them stays quick. */
export type JumpShapes = { shapes: JumpShape[]; plain: boolean };

function lengthOfJumps({ size, jumps }: Board): number {
  const layout = layoutOf(size);
  return jumps.reduce((sum, jump) => sum + 1 + spanOf(layout, jump) / CELL, 0);
}

/** Drawing such a board in full is left to browsers: on the server it would hold up other people's rolls. */
export function isHeavy(board: Board): boolean {
  return board.size > MOST_SQUARES_FOR_A_SERVER || lengthOfJumps(board) > MOST_FOR_A_SERVER;
}

/** Every game has its own copy of one of a few boards. Copies have the same key. */
export function contentKey({ size, jumps }: Board): string {
  return JSON.stringify([size, jumps]);
}

const remembered = new Map<string, JumpShapes>();

/** How each jump lies, in drawing order. It depends on nothing but the board, so a board always looks the same. */
export function shapesOf(board: Board): JumpShapes {
  const key = contentKey(board);
  const known = remembered.get(key);
  if (known) return known;
  const plain = lengthOfJumps(board) > MOST_IN_DETAIL;
  const arranged = { shapes: arrange(board, plain), plain };
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, arranged);
  return arranged;
}

/** The jumps for a small picture: an ordinary board's as they are, and an even spread of a heavy one's. */
export function sketchedShapes(board: Board): JumpShape[] {
  if (!isHeavy(board)) return shapesOf(board).shapes;
  const every = Math.ceil(board.jumps.length / MOST_SKETCHED);
  return arrange({ ...board, jumps: board.jumps.filter((_, n) => n % every === 0) }, true);
}
