import type { Findings } from "./findings";
import { addPair, starts } from "./pairs";
import { isBare, type Run } from "./runs";
import { type Kind, type Role, roleOf, wordsOf } from "./vocabulary";

// Lists in which a number's place says what it means.

type List = { run: Run; kind: Kind | null; role: Role };

const SMALLEST_ARRAY = 9;
const EMPTY_CELL = /[,;\t]{2}/;

/** Such as `starts = [1, 4, 9]`, or the line "From: 1 4 9". Brackets that share a name are items of one list. */
function listOf(run: Run, sharesName: boolean): List | null {
  const [first, ...rest] = run.entries;
  const title = first?.label || (run.depth === 0 && run.phrases[0]);
  const words = title ? wordsOf(title) : sharesName ? [] : run.name;
  if (
    !isBare(rest) ||
    (title && rest.length < (EMPTY_CELL.test(rest[0]?.joint ?? "") ? 1 : 2)) ||
    words.includes("map")
  )
    return null;
  const [role, ...others] = new Set(words.flatMap((word) => roleOf([word]) ?? []).filter((each) => each !== "cell"));
  return role && others.length === 0 ? { run, kind: first?.kind ?? run.kind, role } : null;
}

function zip(first: List, second: List, found: Findings): void {
  const [firsts, seconds] = [first.run.entries, second.run.entries];
  const gapsOf = ({ run }: List): string => run.entries.map(({ joint }) => EMPTY_CELL.test(joint)).join();
  if (gapsOf(first) !== gapsOf(second))
    found.refuse(second.run.line, "boardFailures.read.unequal", { line: first.run.line });
  seconds.forEach((entry, at) => {
    addPair({ ...(firsts[at] ?? entry), role: first.role }, { ...entry, role: second.role }, second.run, found);
  });
}

/** Pairs each list of starts with its list of ends, and gives back the other runs. */
export function takeParallelLists(runs: readonly Run[], found: Findings): Run[] {
  const namesakes = new Map<Run["name"], number>();
  for (const { name } of runs) namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
  const taken = new Set<Run>();
  const waiting = new Map<Kind | null, List>();
  for (const run of runs) {
    const list = listOf(run, namesakes.get(run.name) !== 1);
    if (!list) continue;
    const partner = waiting.get(list.kind);
    if (partner && starts(partner.role, list.kind) !== starts(list.role, list.kind)) {
      zip(partner, list, found);
      taken.add(partner.run).add(run);
      waiting.delete(list.kind);
    } else waiting.set(list.kind, list);
  }
  for (const { run } of waiting.values()) {
    if (run.entries.length > 1) found.refuse(run.line, "boardFailures.read.halfList");
  }
  return runs.filter((run) => !taken.has(run));
}

/** Reads a list with an entry for every square, where a plain one holds -1, 0 or its own number. Says whether it was one. */
export function takeSquareList(run: Run, found: Findings): boolean {
  const { entries, line } = run;
  if (entries.length < SMALLEST_ARRAY || !isBare(entries.slice(1))) return false;
  const most = (test: (value: number, at: number) => boolean): boolean =>
    entries.filter(({ value }, at) => test(value, at)).length * 2 > entries.length;
  const fromZero = most((value, at) => value === at);
  if (!fromZero && !most((value, at) => value === at + 1) && !most((value) => value === -1 || value === 0))
    return false;
  // Row after row of these is a picture of a board, which could start in any corner.
  found.addBareList(line);
  // A list of 101 for 100 squares leaves its first entry unused.
  const first = fromZero || entries.length % 10 === 1 || Number.isInteger(Math.sqrt(entries.length - 1)) ? 0 : 1;
  entries.forEach(({ line, value: to }, at) => {
    const from = first + at;
    if (to > 0 && to !== from && from > 0) found.jumps.push({ line, kind: null, from, to });
  });
  found.sizes.push({ line, value: first + entries.length - 1 });
  found.note(line, "boardImport.notes.everySquare", { first });
  return true;
}
