import type { Findings } from "./findings";
import { addPair, type End, starts } from "./pairs";
import type { Run } from "./runs";
import { type Role, roleOf, wordsOf } from "./vocabulary";

// Boards kept as arrays, where a number's place says what it means.

const SMALLEST_ARRAY = 9;

function isBare({ entries }: Run): boolean {
  return entries.every(({ label, tie }) => label === "" && tie === null);
}

/** The role of a list such as `starts = [1, 4, 9]`, or of a line such as "From: 1 4 9". */
function listRole(run: Run): Role | null {
  const [first, ...rest] = run.entries;
  const title = first?.label || (run.depth === 0 && run.phrases[0]);
  const words = title ? wordsOf(title) : run.name;
  if (!isBare({ ...run, entries: rest }) || (title && rest.length < 2) || words.includes("map")) return null;
  const [role = null, ...others] = new Set(words.flatMap((word) => roleOf([word]) ?? []).filter((r) => r !== "cell"));
  return others.length === 0 ? role : null;
}

/** Pairs each list of starts with its list of ends, and gives back the other runs. */
export function takeParallelLists(runs: readonly Run[], found: Findings): Run[] {
  const taken = new Set<Run>();
  const waiting = new Map<string, { run: Run; role: Role }>();
  for (const run of runs) {
    const role = listRole(run);
    if (!role) continue;
    const kind = run.entries[0]?.kind ?? run.kind;
    const partner = waiting.get(`${kind} ${!starts(role, kind)}`);
    if (!partner) {
      waiting.set(`${kind} ${starts(role, kind)}`, { run, role });
      continue;
    }
    waiting.delete(`${kind} ${!starts(role, kind)}`);
    taken.add(run).add(partner.run);
    const firsts = partner.run.entries;
    if (firsts.length !== run.entries.length) {
      found.refuse(
        run.line,
        `this list has ${run.entries.length} squares, but its partner on line ${partner.run.line} has ${firsts.length}.`,
      );
    }
    run.entries.forEach((entry, at) => {
      const first: End = { ...(firsts[at] ?? entry), role: partner.role };
      addPair(first, { ...entry, role }, run, found);
    });
  }
  for (const { run } of waiting.values()) {
    if (run.entries.length < 2) continue;
    found.refuse(run.line, "this list holds one end of each jump, and no list holds the other.");
  }
  return runs.filter((run) => !taken.has(run));
}

/** Reads a matrix of two rows, `[4 9 28; 14 31 84]`, and says whether it was one. */
export function takeTwoRows(run: Run, found: Findings): boolean {
  const { entries } = run;
  const half = entries.length / 2;
  const breaks = entries.filter(({ joint }) => joint.includes(";"));
  if (half < 3 || !isBare(run) || breaks.length !== 1 || breaks[0] !== entries[half]) return false;
  entries.slice(0, half).forEach((start, at) => {
    addPair({ ...start, role: "from" }, { ...(entries[half + at] ?? start), role: "to" }, run, found);
  });
  found.note(run.line, "read the first row as the starts of the jumps, and the second as their ends.");
  return true;
}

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
  if (values.length < SMALLEST_ARRAY || !isBare({ ...run, entries: run.entries.slice(1) })) return false;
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
  const isGrid = runs.length > 1 && runs.every((run) => run.entries.length === runs.length && isBare(run));
  if (!top || !isGrid || !runs.some((run) => run.entries[0]?.value === -1)) return false;
  const entries = runs.toReversed().flatMap((run, row) => (row % 2 === 0 ? run.entries : run.entries.toReversed()));
  entries.forEach(({ line, value }, at) => {
    if (value !== -1 && value !== at + 1) found.jumps.push({ line, kind: null, from: at + 1, to: value });
  });
  found.sizes.push({ line: top.line, value: entries.length });
  found.note(top.line, "read as a picture of the board, zigzagging up from the bottom left.");
  return true;
}
