import { isLadder } from "@/lib/engine/board";
import { excerpt } from "@/lib/files/text";
import { type Findings, type FoundJump, highestSquare } from "./findings";

// Guesses that take all of a file's jumps into account. Each leaves a note.

/** Numbers among strange words count only where there are no others, or where they are most of the file. */
export function dropStrangers(found: Findings): void {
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

/** A lone "start: 1, end: 100" or "Squares 1-100" beside lists of another shape is about the board itself. */
function dropBoardEnds(found: Findings): void {
  const [ends, ...alike] = found.jumps.filter(({ form, kind }) => form === "labelled" && !kind);
  if (!ends || alike.length > 0 || ends.from > 1 || found.jumps.length < 2) return;
  if (ends.to < highestSquare(found.jumps)) return;
  found.note(ends.line, "boardImport.notes.size", { size: ends.to });
  found.sizes.push({ line: ends.line, value: ends.to });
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
  if (found.unnamedLadder && found.jumps.every(isLadder))
    found.refuse(found.unnamedLadder, "boardFailures.read.whichKind");
  dropBoardEnds(found);
  dropEndMarks(found);
  readDistances(found);
  shiftFromZero(found);
  checkAgreement(found);
}
