import { type Findings, quote } from "./findings";
import { takeMeasure, takeSides } from "./measures";
import { addPair, type End, endOf, showsPairs, starts } from "./pairs";
import { takeParallelLists, takeTwoRows } from "./parallel-lists";
import type { Run } from "./runs";
import { takeGrid, takeSquareList } from "./square-lists";
import { isFamiliar, kindOf, measureOf, namesAKind, wordsOf } from "./vocabulary";

/** The run's numbers that may be squares. One with a strange label is left out, and so are those that trail it. */
function endsOf(run: Run, afterStart: boolean, found: Findings): End[] {
  const ends = run.entries.filter((entry) => !takeMeasure(entry, run, afterStart, found)).map(endOf);
  const hasRoles = ends.some(({ role }) => role !== null && role !== "cell");
  const hasStart = ends.some(({ role }) => role === "from" || role === "head" || role === "bottom");
  const hasEnd = ends.some(({ role }) => role === "to" || role === "tail" || role === "top");
  let skipping = false;
  return ends.filter(({ label, role, line, value }, at) => {
    const words = wordsOf(label);
    if (label) {
      const isRemark = (role === "cell" && hasStart && hasEnd) || (role === "offset" && hasEnd);
      const isField = hasRoles && role === null && !/^$|(^| )to$/i.test(ends[at + 1]?.label ?? "none");
      const isStrange =
        role === null && !namesAKind(words) && !words.every(isFamiliar) && ends[at + 1]?.tie !== "index";
      skipping = isRemark || isField || isStrange;
      if (skipping && hasRoles && ends.length > 1) found.note(0, `Left out the numbers called ${quote(label)}.`);
      else if (skipping) found.leaveOut(line, run.depth > 0 ? `${label}: ${value}` : undefined);
    } else if (run.depth > 0 && ends[at + 1]?.tie) skipping = false;
    return !skipping;
  });
}

function isStrangePhrase(phrase: string): boolean {
  const words = wordsOf(phrase);
  return !words.every(isFamiliar) && measureOf(words, true) === null;
}

function isAllNumbers(run: Run): boolean {
  return run.depth === 0 && run.phrases.length === 0;
}

function takeSingle(end: End, run: Run, found: Findings): void {
  if (end.role === "cell") found.cells.add(end.value);
  else if (end.role && (end.kind ?? run.kind ?? (run.depth > 0 && run.name.length === 0))) {
    found.refuse(end.line, `this jump has only one end, ${end.value}. Add the other.`);
  } else if (isAllNumbers(run)) found.strays.push({ line: end.line, values: [end.value] });
  else found.leaveOut(end.line);
}

function takePairs(all: End[], run: Run, found: Findings): void {
  if (all.length === 0) return;
  if (run.key?.label === "" && run.key.value !== all[0]?.value)
    found.note(run.line, `read ${run.key.value} as a label, not as a square.`);
  // "Ladder 1: 4 to 14" and "1: 4-14" number their jumps.
  const isNumbered =
    all.length === 3 &&
    (all[1]?.tie !== null || all[1]?.role !== null || kindOf(wordsOf(all[0]?.label ?? "")) !== null);
  const ends = isNumbered && (all[0]?.label || all[1]?.joint === ":") ? all.slice(1) : all;
  const strange = run.depth === 0 ? run.phrases.filter(isStrangePhrase) : [];
  const isPlain = ends.some((end) => end.kind || end.role || end.tie === "index");
  if (ends.length % 2 === 1) {
    const kind = ends.at(-1)?.kind;
    if (isAllNumbers(run)) found.strays.push({ line: run.line, values: ends.map(({ value }) => value) });
    else if (kind && run.depth === 0 && ends.length === 3 && ends.every(({ tie, role }) => !tie && !role)) {
      found.strays.push({ line: run.line, values: ends.map(({ value }) => value), kind });
    } else if (strange.length > 0 || (!run.kind && !isPlain && !run.name.every(isFamiliar))) found.leaveOut(run.line);
    else {
      const odd =
        ends.find(
          (end, at) =>
            at % 2 === 0 && ends[at + 1]?.tie === null && end.tie === null && ends.some((other) => other.tie),
        ) ?? ends[0];
      found.refuse(
        odd?.line ?? run.line,
        `${ends.length} numbers can't be paired into jumps. Give each jump a start and an end.`,
      );
    }
    return;
  }
  if (strange.length > 0 && !isPlain) found.note(run.line, `read as a jump, leaving out ${quote(strange.join(" "))}.`);
  if (ends.length > 2 && !showsPairs(ends)) {
    if (ends.some((end) => end.tie)) found.refuse(run.line, "it isn't clear which of these numbers belong together.");
    found.note(run.line, "took the numbers two at a time, as the start and the end of each jump.");
  }
  for (let at = 0; at + 1 < ends.length; at += 2) addPair(ends[at] as End, ends[at + 1] as End, run, found);
}

/** Finds the jumps and the size in a file's runs. Each number ends up used, noted or refused. */
export function interpret(all: readonly Run[], found: Findings): void {
  if (takeGrid(all, found)) return;
  // Half of a jump whose other half may be on the next line: "from = 4", then "to = 14".
  let half: { end: End; run: Run } | null = null;
  for (const run of takeParallelLists(all, found)) {
    if (found.problem) return;
    if (run.called && !isFamiliar(run.name.at(-1) ?? "")) {
      found.leaveOut(run.line);
      continue;
    }
    if (takeSides(run, found) || takeSquareList(run, found) || takeTwoRows(run, found)) continue;
    const ends = endsOf(run, half !== null, found);
    const [only] = ends.length === 1 ? ends : [];
    if (half && only?.role && run.depth === 0 && starts(only.role, run.kind) !== starts(half.end.role, run.kind)) {
      addPair(half.end, only, run, found);
      half = null;
      continue;
    }
    if (half) takeSingle(half.end, half.run, found);
    half = null;
    if (!only) takePairs(ends, run, found);
    else if (run.key && !starts(only.role, run.kind)) addPair({ ...run.key, role: "cell" }, only, run, found);
    else if (only.role && run.depth === 0) half = { end: only, run };
    else takeSingle(only, run, found);
  }
  if (half) takeSingle(half.end, half.run, found);
}
