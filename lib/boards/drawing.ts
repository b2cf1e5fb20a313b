import { type Board, boardProblems, type Jump } from "@/lib/engine/board";

// A board while it is being drawn. Unlike a saved one, it may have problems.

/** One end of a jump, picked up. An `index` of null is the start of a jump that doesn't exist yet. */
export type Grip = { index: number | null; end: keyof Jump; square: number };

/** What pressing a square picks up: a jump's start before another's end, or else a new jump. */
export function gripAt({ jumps }: Board, square: number): Grip {
  for (const end of ["from", "to"] as const) {
    const index = jumps.findLastIndex((jump) => jump[end] === square);
    if (index >= 0) return { index, end, square };
  }
  return { index: null, end: "to", square };
}

/** The jump as it would be with the grip put down on `square`. */
export function jumpAfter({ jumps }: Board, { index, end, square: origin }: Grip, square: number): Jump {
  return { ...(jumps[index ?? -1] ?? { from: origin, to: origin }), [end]: square };
}

export function withJump(board: Board, index: number | null, jump: Jump): Board {
  return { ...board, jumps: index === null ? [...board.jumps, jump] : board.jumps.with(index, jump) };
}

export function withoutJump(board: Board, index: number): Board {
  return { ...board, jumps: board.jumps.toSpliced(index, 1) };
}

/** Leaves out the jumps that can't be drawn. */
export function drawable(board: Board): Board {
  const fits = (jump: Jump): boolean =>
    boardProblems({ size: board.size, jumps: [jump] }, { chains: false }).length === 0;
  return board.jumps.every(fits) ? board : { ...board, jumps: board.jumps.filter(fits) };
}
