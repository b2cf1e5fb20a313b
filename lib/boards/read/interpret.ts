import { excerpt } from "@/lib/files/text";
import type { Findings } from "./findings";
import { takeParallelLists, takeSquareList } from "./lists";
import { addPair, type End, endOf, showsPairs, starts } from "./pairs";
import type { Run } from "./runs";
import { takeMeasure, takeSides } from "./size";
import { isAboutRules, isFamiliar, kindOf, measureOf, namesAKind, namesAnotherThing, wordsOf } from "./vocabulary";

/** The run's numbers that may be squares. One with a strange label is left out, and so are those that trail it. */
function endsOf(run: Run, afterStart: boolean, found: Findings): End[] {
  const ends = run.entries.filter((entry) => !takeMeasure(entry, run, afterStart, found)).map(endOf);
  const hasRoles = ends.some(({ role }) => role !== null && role !== "cell");
  const hasStart = ends.some(({ role }) => role === "from" || role === "head" || role === "bottom");
  const hasEnd = ends.some(({ role }) => role === "to" || role === "tail" || role === "top");
  let skipping = false;
  return ends.filter(({ label, role, line }, at) => {
    const words = wordsOf(label);
    if (label) {
      const isRemark = (role === "cell" && hasStart && hasEnd) || (role === "offset" && hasEnd);
      const isField = hasRoles && role === null && !/^$|(^| )to$/i.test(ends[at + 1]?.label ?? "none");
      const isStrange =
        role === null && !namesAKind(words) && !words.every(isFamiliar) && ends[at + 1]?.tie !== "index";
      skipping = isRemark || isField || isStrange;
      if (skipping) found.omitted.add(line);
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
  if (run.depth === 0 && isAboutRules(wordsOf(run.phrases.join(" ")))) found.omitted.add(run.line);
  else if (run.key && !starts(end.role, run.kind)) addPair({ ...run.key, role: "cell" }, end, run, found);
  else if (end.role === "cell") found.cells.add(end.value);
  else if (end.role && (end.kind ?? run.kind ?? (run.depth > 0 && run.name.length === 0))) {
    found.refuse(end.line, "boardFailures.read.oneEnd", { square: end.value });
  } else if (isAllNumbers(run)) found.strays.push({ line: end.line, values: [end.value] });
  else found.omitted.add(end.line);
}

function takePairs(all: End[], run: Run, found: Findings): void {
  const [first, second] = all;
  if (!first || !second) return;
  if (run.key?.label === "" && run.key.value !== first.value) found.omitted.add(run.line);
  // "Ladder 1: 4 to 14" and "1: 4-14" number their jumps.
  const isNumbered = all.length === 3 && (second.tie || second.role || kindOf(wordsOf(first.label)));
  const ends = isNumbered && (first.label || second.joint === ":") ? all.slice(1) : all;
  const strange = run.depth === 0 && second.tie !== "index" ? run.phrases.filter(isStrangePhrase).join(" ") : "";
  const isNamed = run.phrases.some((phrase) => kindOf(wordsOf(phrase)));
  if (strange && (isAboutRules(wordsOf(strange)) || (!isNamed && namesAnotherThing(wordsOf(strange))))) {
    found.omitted.add(run.line);
  } else if (ends.length % 2 === 1) {
    const isMarked = ends.some(({ tie, role, kind }) => tie || role || kind) || run.kind;
    if (isAllNumbers(run)) found.strays.push({ line: run.line, values: ends.map(({ value }) => value) });
    else if (strange || (!isMarked && !run.name.every(isFamiliar))) found.omitted.add(run.line);
    else found.refuse(run.line, "boardFailures.read.unclear");
  } else {
    if (strange && isNamed) found.note(run.line, "boardImport.notes.asJump", { text: excerpt(strange) });
    if (ends.length > 2 && !showsPairs(ends)) {
      if (new Set(ends.slice(1).map(({ joint }) => joint.trim())).size > 1 || second.tie)
        found.refuse(run.line, "boardFailures.read.unclear");
      if (!run.kind && !first.kind) found.addBareList(run.line);
      found.note(run.line, "boardImport.notes.twoAtATime");
    }
    for (let at = 0; at + 1 < ends.length; at += 2) {
      addPair(ends[at] as End, ends[at + 1] as End, run, found, isNamed ? undefined : strange || undefined);
    }
  }
}

/** Finds the jumps and the size in a file's runs. Each number ends up used, noted or refused. */
export function interpret(all: readonly Run[], found: Findings): void {
  // Half of a jump whose other half may be on the next line: "from = 4", then "to = 14".
  let half: { end: End; run: Run } | null = null;
  for (const run of takeParallelLists(all, found)) {
    if (found.problem) return;
    if (run.called && !isFamiliar(run.name.at(-1) ?? "")) found.omitted.add(run.line);
    else if (!takeSides(run, found) && !takeSquareList(run, found)) {
      const ends = endsOf(run, half !== null, found);
      const [only] = ends.length === 1 ? ends : [];
      const isHalf = only?.role && run.depth === 0 && !isAboutRules(wordsOf(run.phrases.join(" ")));
      if (half && isHalf && starts(only.role, run.kind) !== starts(half.end.role, run.kind)) {
        addPair(half.end, only, run, found);
        half = null;
        continue;
      }
      if (half) takeSingle(half.end, half.run, found);
      half = isHalf ? { end: only, run } : null;
      if (!only) takePairs(ends, run, found);
      else if (!half) takeSingle(only, run, found);
    }
  }
  if (half) takeSingle(half.end, half.run, found);
}
