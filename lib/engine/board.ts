import { limits } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";

/** A jump up is a ladder, a jump down a snake. */
export type Jump = { from: number; to: number };

/** Squares run from 1 to `size`. Treat a board as immutable: its lookups are cached. */
export type Board = { size: number; jumps: Jump[] };

/** `square` is null for a problem of the whole board. */
export type BoardProblem = { square: number | null; message: string };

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

function jumpProblem({ from, to }: Jump, size: number, starts: ReadonlySet<number>): string | null {
  const onBoard = (square: number): boolean => Number.isInteger(square) && square >= 1 && square <= size;
  if (!onBoard(from) || !onBoard(to)) {
    return `The jump from square ${from} to ${to} leaves the board. Keep both ends between 1 and ${size}.`;
  }
  if (from === size) return `A jump starts on the last square, ${from}. Move it to an earlier square.`;
  if (from === to) return `The jump on square ${from} ends where it starts. Give it another end.`;
  if (starts.has(from)) return `Two jumps start on square ${from}. Remove or move one of them.`;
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
      const message = `The jumps from square ${square} lead back to it in a loop. Move one, or turn chains off.`;
      problems.push({ square, message });
    }
  }
  return problems;
}

/** Everything that is wrong with a board's shape. Whether it can be finished is for `lib/odds` to say. */
export function boardProblems(board: Board, { chains }: { chains: boolean }): BoardProblem[] {
  const { min, max } = limits.squares;
  if (!Number.isInteger(board.size) || board.size < min || board.size > max) {
    return [{ square: null, message: `A board has ${min} to ${max} squares, not ${board.size}.` }];
  }
  const problems: BoardProblem[] = [];
  const starts = new Set<number>();
  for (const jump of board.jumps) {
    const message = jumpProblem(jump, board.size, starts);
    if (message) problems.push({ square: jump.from, message });
    starts.add(jump.from);
  }
  return problems.length === 0 && chains ? loopProblems(board) : problems;
}

/** The door through which untrusted numbers become a board. */
export function parseBoard(input: Board, rules: { chains: boolean }): Result<Board> {
  const board = { size: input.size, jumps: input.jumps.map(({ from, to }) => ({ from, to })) };
  const [problem] = boardProblems(board, rules);
  return problem ? fail("invalid_board", problem.message, { field: "board" }) : ok(board);
}
