import { limits, UNPRINTABLE } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Phrase } from "@/lib/i18n/phrase";

/** A jump up is a ladder, a jump down a snake. */
export type Jump = { from: number; to: number };

/** A few words on a square. */
export type Label = { square: number; text: string };

/** A board with none of these has the usual colours. `ink` is for a black-and-white printer. */
export const paletteNames = ["ocean", "sunset", "forest", "ink"] as const;
export type PaletteName = (typeof paletteNames)[number];

/** What a board shows that changes no rule and no odds. */
export type Decoration = { labels?: Label[]; palette?: PaletteName };

/** Squares run from 1 to `size`. Treat a board as immutable: its lookups are cached. */
export type Board = { size: number; jumps: Jump[] } & Decoration;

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

function labelProblem({ square, text }: Label, size: number, taken: ReadonlySet<number>): Phrase | null {
  const max = limits.labels.length;
  if (!Number.isInteger(square) || square < 1 || square > size)
    return { key: "boardFailures.label.outside", values: { square, size } };
  if (taken.has(square)) return { key: "boardFailures.label.twice", values: { square } };
  if (!/[^\p{Cf}\s]/u.test(text)) return { key: "boardFailures.label.empty", values: { square } };
  if ([...text].length > max) return { key: "boardFailures.label.tooLong", values: { square, max } };
  return text.search(UNPRINTABLE) >= 0 ? { key: "boardFailures.label.unprintable", values: { square } } : null;
}

function labelProblems({ size, labels = [] }: Board): BoardProblem[] {
  const max = limits.labels.count;
  if (labels.length > max) return [{ square: null, key: "boardFailures.label.tooMany", values: { max } }];
  const taken = new Set<number>();
  return labels.flatMap((label) => {
    const problem = labelProblem(label, size, taken);
    taken.add(label.square);
    return problem ? { square: label.square, ...problem } : [];
  });
}

/** A copy with only the fields that the board has, so that a plain board stays plain. */
export function decorationOf({ labels, palette }: Decoration): Decoration {
  return {
    ...(labels && { labels: labels.map(({ square, text }) => ({ square, text })) }),
    ...(palette && { palette }),
  };
}

export function labelOn({ labels }: Decoration, square: number): string | undefined {
  return labels?.find((label) => label.square === square)?.text;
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
  return [...(problems.length === 0 && chains ? loopProblems(board) : problems), ...labelProblems(board)];
}

/** The door through which untrusted numbers become a board. */
export function parseBoard(input: Board, rules: { chains: boolean }): Result<Board> {
  const board = { size: input.size, jumps: input.jumps.map(({ from, to }) => ({ from, to })), ...decorationOf(input) };
  const [problem] = boardProblems(board, rules);
  return problem ? fail("invalid_board", problem.key, { values: problem.values, field: "board" }) : ok(board);
}
