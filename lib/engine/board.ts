import { limits } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Phrase } from "@/lib/i18n/phrase";

/** A jump up is a ladder, a jump down a snake. */
export type Jump = { from: number; to: number };

/** Squares run from 1 to `size`. Treat a board as immutable: its lookups are cached. */
export type Board = { size: number; jumps: Jump[] };

/** `square` is null for a problem of the whole board. */
export type BoardProblem = Phrase & { square: number | null };

const jumpEnds = new WeakMap<Board, Map<number, number>>();

function endsOf(board: Board): Map<number, number> {
  const known = jumpEnds.get(board);
  if (known) return known;
  const ends = new Map(board.jumps.map(({ from, to }) => [from, to]));
  jumpEnds.set(board, ends);
  return ends;
}

export function isLadder(jump: Jump): boolean {
  return jump.to > jump.from;
}

/** Where the jump that starts on `square` ends, in constant time. */
export function jumpFrom(board: Board, square: number): number | undefined {
  return endsOf(board).get(square);
}

function jumpProblem({ from, to }: Jump, size: number, starts: ReadonlySet<number>): Phrase | null {
  const onBoard = (square: number): boolean => Number.isInteger(square) && square >= 1 && square <= size;
  if (!onBoard(from) || !onBoard(to)) return { key: "boardFailures.shape.outside", values: { from, to, size } };
  if (from === size) return { key: "boardFailures.shape.onLast", values: { from } };
  if (from === to) return { key: "boardFailures.shape.nowhere", values: { from } };
  if (starts.has(from)) return { key: "boardFailures.shape.twoJumps", values: { from } };
  return null;
}

function loopProblems(board: Board): BoardProblem[] {
  const problems: BoardProblem[] = [];
  const reachedFrom = new Map<number, number>();
  for (const { from } of board.jumps) {
    let square: number | undefined = from;
    while (square !== undefined && !reachedFrom.has(square)) {
      reachedFrom.set(square, from);
      square = jumpFrom(board, square);
    }
    if (square !== undefined && reachedFrom.get(square) === from) {
      problems.push({ square, key: "boardFailures.shape.loop", values: { from: square } });
    }
  }
  return problems;
}

/** Everything that is wrong with a board's shape. Whether it can be finished is for `lib/odds` to say. */
export function boardProblems(board: Board, { chains }: { chains: boolean }): BoardProblem[] {
  const { min, max } = limits.squares;
  if (!Number.isInteger(board.size) || board.size < min || board.size > max) {
    return [{ square: null, key: "boardFailures.shape.size", values: { min, max, size: board.size } }];
  }
  const problems: BoardProblem[] = [];
  const starts = new Set<number>();
  for (const jump of board.jumps) {
    const problem = jumpProblem(jump, board.size, starts);
    if (problem) problems.push({ square: jump.from, ...problem });
    starts.add(jump.from);
  }
  return problems.length === 0 && chains ? loopProblems(board) : problems;
}

/** The door through which untrusted numbers become a board. */
export function parseBoard(input: Board, rules: { chains: boolean }): Result<Board> {
  const board = { size: input.size, jumps: input.jumps.map(({ from, to }) => ({ from, to })) };
  const [problem] = boardProblems(board, rules);
  return problem ? fail("invalid_board", problem.key, { values: problem.values, field: "board" }) : ok(board);
}
