import { limits } from "@/lib/contracts/limits";
import { type Board, jumpFrom, type Label } from "@/lib/engine/board";

/** In order of square. With none left, the board is a plain one again. */
export function withLabels({ labels: _, ...board }: Board, labels: Label[]): Board {
  return labels.length > 0 ? { ...board, labels: labels.toSorted((a, b) => a.square - b.square) } : board;
}

export function withoutLabel(board: Board, square: number): Board {
  return withLabels(board, board.labels?.filter((label) => label.square !== square) ?? []);
}

export function withLabel(board: Board, label: Label): Board {
  return withLabels(board, [...(withoutLabel(board, label.square).labels ?? []), label]);
}

/**
 * Spreads words evenly, in order, over the squares where a token can rest and that have no label yet.
 * `left` holds those that there was no room for.
 */
export function spreadLabels(board: Board, words: readonly string[]): { board: Board; left: string[] } {
  const { size, labels = [] } = board;
  const taken = new Set(labels.map(({ square }) => square));
  const free = Array.from({ length: size - 1 }, (_, index) => index + 1).filter(
    (square) => !taken.has(square) && jumpFrom(board, square) === undefined,
  );
  const count = Math.max(0, Math.min(words.length, free.length, limits.labels.count - labels.length));
  const added = words
    .slice(0, count)
    .map((text, index) => ({ square: free[Math.floor(((index + 0.5) * free.length) / count)] ?? size, text }));
  return { board: withLabels(board, [...labels, ...added]), left: words.slice(count) };
}
