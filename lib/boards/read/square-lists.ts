import type { Findings } from "./findings";
import { isBare, type Run } from "./runs";

// Boards kept with an entry for every square, where a number's place says which square it is about.

const SMALLEST_ARRAY = 9;

/** One entry for each square, from `first`. A plain square holds -1, 0 or its own number. */
function addSquares(values: readonly number[], first: number, run: Run, found: Findings): void {
  const blank = values.includes(-1) && values.filter((value) => value === -1).length * 3 > values.length ? -1 : 0;
  values.forEach((to, at) => {
    const from = first + at;
    if (to !== blank && to !== from && from > 0)
      found.jumps.push({ line: run.entries[at]?.line ?? run.line, kind: null, from, to });
  });
  found.sizes.push({ line: run.line, value: first + values.length - 1 });
}

/** Reads a list with an entry for every square, and says whether it was one. */
export function takeSquareList(run: Run, found: Findings): boolean {
  const values = run.entries.map(({ value }) => value);
  if (values.length < SMALLEST_ARRAY || !isBare(run.entries.slice(1))) return false;
  const most = (test: (value: number, at: number) => boolean): boolean =>
    values.filter(test).length * 2 > values.length;
  const fromZero = most((value, at) => value === at);
  if (!fromZero && !most((value, at) => value === at + 1) && !most((value) => value === -1 || value === 0))
    return false;
  // A list of 101 for 100 squares leaves its first entry unused.
  const first = fromZero || values.length % 10 === 1 || Number.isInteger(Math.sqrt(values.length - 1)) ? 0 : 1;
  addSquares(values, first, run, found);
  found.note(run.line, `read as one entry for each square, starting with square ${first}.`);
  return true;
}

/** Reads rows that picture the board, top row first and -1 for a plain square. Says whether they did. */
export function takeGrid(runs: readonly Run[], found: Findings): boolean {
  const [top] = runs;
  const isGrid = runs.length > 1 && runs.every((run) => run.entries.length === runs.length && isBare(run.entries));
  if (!top || !isGrid || !runs.some((run) => run.entries[0]?.value === -1)) return false;
  const entries = runs.toReversed().flatMap((run, row) => (row % 2 === 0 ? run.entries : run.entries.toReversed()));
  entries.forEach(({ line, value }, at) => {
    if (value !== -1 && value !== at + 1) found.jumps.push({ line, kind: null, from: at + 1, to: value });
  });
  found.sizes.push({ line: top.line, value: entries.length });
  found.note(top.line, "read as a picture of the board, zigzagging up from the bottom left.");
  return true;
}
