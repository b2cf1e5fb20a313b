import { limits } from "@/lib/contracts/limits";
import { isLadder } from "@/lib/engine/board";
import { excerpt } from "@/lib/files/text";
import { type Findings, type FoundJump, highestSquare } from "./findings";

// Guesses that take all of a file's jumps into account. Each leaves a note.

/** Numbers among strange words count only where there are no others, or where they are most of the file. */
function dropStrangers(found: Findings): void {
  const familiar = found.jumps.filter(({ strange }) => strange === undefined);
  const keeps =
    familiar.length === 0 || (familiar.length * 2 < found.jumps.length && !familiar.some(({ kind }) => kind));
  for (const { line, strange } of found.jumps) {
    if (strange === undefined) continue;
    if (keeps) found.note(line, "boardImport.notes.asJump", { text: excerpt(strange) });
    else found.omitted.add(line);
  }
  if (!keeps) found.jumps = familiar;
}

/** In a programming puzzle, a first pair counts the two lists below it. */
function dropTwoCounts(found: Findings): void {
  const [pair, ...rest] = found.jumps;
  if (!pair || pair.kind || pair.from + pair.to !== rest.length || rest[0]?.line === pair.line) return;
  const { line, from, to } = pair;
  const isPuzzle = from === to || rest[0]?.line === rest[1]?.line || found.strays.some((stray) => stray.line < line);
  const kinds = [rest.slice(0, from), rest.slice(from)].map((list) => [...new Set(list.map(isLadder))].join());
  if (kinds.sort().join(" ") !== "false true") return;
  found.note(line, isPuzzle ? "boardImport.notes.twoCounts" : "boardImport.notes.mayCount", { from, to });
  if (isPuzzle) found.jumps = rest;
}

/** Explains the lines of numbers that made no jump. A count that disagrees with its list is refused. */
function settleCounts(found: Findings): void {
  const { strays, jumps } = found;
  const highest = highestSquare(jumps);
  let next = jumps.findIndex((jump) => jump.line > (strays[0]?.line ?? 0));
  for (const [index, { line, values }] of strays.entries()) {
    const start = next;
    while (next >= 0 && (jumps[next]?.line ?? Infinity) < (strays[index + 1]?.line ?? Infinity)) next++;
    const [count, value = 0, isFirst] = [next - start, values[0], index === 0 && start === 0];
    if (count > 0 && values.includes(count) && (values.length === 1 || start === 0))
      found.note(line, "boardImport.notes.count", { count });
    else if (values.length > 1) found.refuse(line, "boardFailures.read.unclear");
    else if (isFirst && value >= highest && value <= limits.squares.max && found.sizes.length === 0)
      found.guessSize(line, value);
    // Without jumps of its own, it counts the boards of a puzzle, and only one can be read.
    else if (isFirst ? value !== 1 && (count > 0 || strays.length === 2 * value + 1) : count > 0)
      found.refuse(line, "boardFailures.read.alone", { value });
    else found.omitted.add(line);
  }
}

/** A lone "start: 1, end: 100" or "Squares 1-100" beside lists of another shape is about the board itself. */
function dropBoardEnds(found: Findings): void {
  const [ends, ...alike] = found.jumps.filter(({ form, kind }) => form === "labelled" && !kind);
  if (!ends || alike.length > 0 || ends.from > 1 || found.jumps.length < 2) return;
  if (ends.to < highestSquare(found.jumps)) return;
  found.guessSize(ends.line, ends.to);
  found.jumps = found.jumps.filter((jump) => jump !== ends);
}

/** Programming puzzles close a list with "0 0" or "-1 -1". */
function dropEndMarks(found: Findings): void {
  const marks = new Set(found.jumps.filter(({ from, to }) => from === to && (from === 0 || from === -1)));
  for (const { line } of marks) found.omitted.add(line);
  found.jumps = found.jumps.filter((jump) => !marks.has(jump));
}

/** No square is negative, so `20 => -4` shows that every second number is a distance. In "20 -4" it may be a dash. */
function readDistances(found: Findings): void {
  const { jumps, lines } = found;
  const first = jumps.find(({ to }) => to < 0);
  if (!first || jumps.length < 2 || jumps.some(({ from, to }) => from + to < 1)) return;
  if (jumps.some(({ line }) => /\d(-| - )\d/.test(lines[line - 1] ?? ""))) return;
  found.note(first.line, "boardImport.notes.negative", { value: first.to });
  found.jumps = jumps.map((jump) => ({ ...jump, to: jump.from + jump.to }));
}

/** `moves[26] = 0` shows that an array counts its squares from 0. */
function shiftFromZero(found: Findings): void {
  const zero = found.jumps.find(({ from, to }) => from === 0 || to === 0);
  if (!zero || !found.jumps.every((jump) => jump.form === "indexed")) return;
  found.note(zero.line, "boardImport.notes.fromZero");
  found.jumps = found.jumps.map((jump) => ({ ...jump, from: jump.from + 1, to: jump.to + 1 }));
}

function checkAgreement(found: Findings): void {
  const firsts = new Map<number, FoundJump>();
  for (const jump of found.jumps) {
    const { line, from, to, kind } = jump;
    if (kind && from !== to && isLadder(jump) !== (kind === "ladder")) {
      found.refuse(line, kind === "snake" ? "boardFailures.read.snakeUp" : "boardFailures.read.ladderDown", {
        from,
        to,
      });
    }
    const earlier = firsts.get(from);
    if (!earlier) firsts.set(from, jump);
    else if (earlier.to === to) found.note(line, "boardImport.notes.repeat", { from, to });
    else found.refuse(line, "boardFailures.read.twoJumps", { from, to, other: earlier.to, line: earlier.line });
  }
  found.jumps = [...firsts.values()];
}

export function settleJumps(found: Findings): void {
  dropStrangers(found);
  dropTwoCounts(found);
  settleCounts(found);
  if (found.unnamedLadder && found.jumps.every(isLadder))
    found.refuse(found.unnamedLadder, "boardFailures.read.whichKind");
  if (found.unexplained && new Set(found.jumps.map(isLadder)).size < 2)
    found.refuse(found.unexplained, "boardFailures.read.headings");
  dropBoardEnds(found);
  dropEndMarks(found);
  readDistances(found);
  shiftFromZero(found);
  checkAgreement(found);
}
