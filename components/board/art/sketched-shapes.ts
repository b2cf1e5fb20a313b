import type { Board } from "@/lib/engine/board";
import { type JumpShape, shapesOf } from "./jump-shapes";

const MOST_JUMPS = 60;

/** The jumps for a small picture: all of an ordinary board's, and an even spread of a crowded one's. */
export function sketchedShapes(board: Board): JumpShape[] {
  const every = Math.ceil(board.jumps.length / MOST_JUMPS);
  return shapesOf(every > 1 ? { ...board, jumps: board.jumps.filter((_, n) => n % every === 0) } : board).shapes;
}
