import type { Findings } from "./findings";
import { addPair, starts } from "./pairs";
import { type Entry, isBare, type Run } from "./runs";
import { type Kind, type Role, roleOf, wordsOf } from "./vocabulary";

// Boards kept as a list of starts and a list of ends.

/** `role` is null when the list's name doesn't say which ends it holds. */
type List = { run: Run; kind: Kind | null; role: Role | null };

const SHORTEST_UNNAMED = 3;

/** Such as `starts = [1, 4, 9]`, or the line "From: 1 4 9". Brackets that share a name are items of one list. */
function listOf(run: Run, sharesName: boolean): List | null {
  const [first, ...rest] = run.entries;
  const title = first?.label || (run.depth === 0 && run.phrases[0]);
  const words = title ? wordsOf(title) : sharesName ? [] : run.name;
  if (!isBare(rest) || (title && rest.length < 2) || words.includes("map")) return null;
  const roles = new Set(words.flatMap((word) => roleOf([word]) ?? []).filter((role) => role !== "cell"));
  const [role = null] = roles.size === 1 ? roles : [];
  return role || run.entries.length >= SHORTEST_UNNAMED ? { run, kind: first?.kind ?? run.kind, role } : null;
}

/** Starts are usually given in order, which a flat list of pairs hardly ever is. Nor is its length odd. */
function looksLikeStarts({ entries, depth }: Run): boolean {
  const steps = entries.slice(1).map(({ value }, at) => Math.sign(value - (entries[at]?.value ?? 0)));
  const isEvenlyJoined = new Set(entries.slice(1).map(({ joint }) => joint.trim())).size === 1;
  // A bare line of three numbers is more likely a numbered jump.
  const isList = isEvenlyJoined && (depth > 0 || entries.length > SHORTEST_UNNAMED);
  return isList && (entries.length % 2 === 1 || new Set(steps).size === 1);
}

function belongTogether(first: List, second: List): boolean {
  if (first.role && second.role) return starts(first.role, first.kind) !== starts(second.role, second.kind);
  if (first.run.entries.length !== second.run.entries.length) return false;
  return first.role !== null || second.role !== null || looksLikeStarts(first.run);
}

function zip(first: List, second: List, found: Findings): void {
  const [firsts, seconds] = [first.run.entries, second.run.entries];
  const { line } = second.run;
  if (firsts.length !== seconds.length) {
    const partner = `its partner on line ${first.run.line} has ${firsts.length}`;
    found.refuse(line, `this list has ${seconds.length} squares, but ${partner}.`);
  }
  if (!first.role || !second.role) {
    found.note(line, `paired this list with the one on line ${first.run.line}, as the two ends of each jump.`);
  }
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
    if (partner && belongTogether(partner, list)) {
      zip(partner, list, found);
      taken.add(partner.run).add(run);
      waiting.delete(list.kind);
    } else if (list.role || !partner?.role) waiting.set(list.kind, list);
  }
  for (const { run, role } of waiting.values()) {
    if (role && run.entries.length > 1) {
      found.refuse(run.line, "this list holds one end of each jump, and no list holds the other.");
    }
  }
  return runs.filter((run) => !taken.has(run));
}

/** Reads a matrix of two rows, `[4 9 28; 14 31 84]`, and says whether it was one. */
export function takeTwoRows(run: Run, found: Findings): boolean {
  const { entries } = run;
  const half = entries.length / 2;
  const breaks = entries.filter(({ joint }) => joint.includes(";"));
  if (half < SHORTEST_UNNAMED || !isBare(entries) || breaks.length !== 1 || breaks[0] !== entries[half]) return false;
  const row = (part: Entry[]): List => ({ run: { ...run, entries: part }, kind: run.kind, role: null });
  zip(row(entries.slice(0, half)), row(entries.slice(half)), found);
  return true;
}
