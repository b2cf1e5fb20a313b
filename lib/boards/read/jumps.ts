import { isLadder } from "@/lib/engine/board";
import { highestSquare } from "./counts";
import { type Findings, type FoundJump, quote } from "./findings";

// Guesses that take all of a file's jumps into account. Each leaves a note.

/** A list with a strange name counts only when there is no other. */
function dropStrangeLists(found: Findings): void {
  const familiar = found.jumps.filter((jump) => jump.list === undefined);
  const verb = familiar.length > 0 ? "Left out" : "Read the jumps from";
  for (const { list } of found.jumps) if (list !== undefined) found.note(0, `${verb} the list called ${quote(list)}.`);
  if (familiar.length > 0) found.jumps = familiar;
}

/** A lone "start: 1, end: 100" or "Squares 1-100" beside lists of another shape is about the board itself. */
function dropBoardEnds(found: Findings): void {
  const [ends, ...alike] = found.jumps.filter(({ form, kind }) => form === "labelled" && !kind);
  if (!ends || alike.length > 0 || ends.from > 1 || found.jumps.length < 2) return;
  if (ends.to < highestSquare(found.jumps)) return;
  found.note(ends.line, `read ${ends.from} and ${ends.to} as the ends of the board, not as a ladder.`);
  found.sizes.push({ line: ends.line, value: ends.to });
  found.jumps = found.jumps.filter((jump) => jump !== ends);
}

/** Programming puzzles close a list with "0 0" or "-1 -1". */
function dropEndMarks(found: Findings): void {
  const marks = new Set(found.jumps.filter(({ from, to }) => from === to && (from === 0 || from === -1)));
  for (const { line, from } of marks) found.note(line, `read ${from} and ${from} as the end of a list, not as a jump.`);
  found.jumps = found.jumps.filter((jump) => !marks.has(jump));
}

function readNegatives(found: Findings): void {
  const negative = found.jumps.filter(({ to }) => to < 0);
  const [first] = negative;
  if (!first) return;
  const fitAsDistances = found.jumps.every(({ from, to }) => from + to >= 1);
  const mayBeDashes = negative.every(({ form }) => form === "spaced");
  if (negative.length * 2 > found.jumps.length && negative.length > 2 && negative.every(({ to }) => to === -1)) {
    found.note(first.line, "read -1 as a square without a jump.");
    found.jumps = found.jumps.filter(({ to }) => to >= 0);
  } else if (mayBeDashes && (!fitAsDistances || found.jumps.some(({ form }) => form === "dashed"))) {
    found.note(first.line, `read the minus sign of ${first.to} as a dash between two squares.`);
    found.jumps = found.jumps.map((jump) => ({ ...jump, to: Math.abs(jump.to) }));
  } else if (fitAsDistances && found.jumps.length > 1) {
    found.note(first.line, `${first.to} is no square, so every second number was read as a distance to move.`);
    found.jumps = found.jumps.map((jump) => ({ ...jump, to: jump.from + jump.to }));
  }
}

/** `moves[26] = 0` shows that an array counts its squares from 0. */
function shiftFromZero(found: Findings): void {
  const zero = found.jumps.find(({ from, to }) => from === 0 || to === 0);
  if (!zero || !found.jumps.every((jump) => jump.form === "indexed")) return;
  found.note(zero.line, "this array counts from 0, so 1 was added to every square.");
  found.jumps = found.jumps.map((jump) => ({ ...jump, from: jump.from + 1, to: jump.to + 1 }));
}

function dropRepeats(found: Findings): void {
  const firsts = new Map<number, FoundJump>();
  for (const jump of found.jumps) {
    const { line, from, to, kind } = jump;
    if (kind && from !== to && isLadder(jump) !== (kind === "ladder")) {
      const way = kind === "snake" ? "up" : "down";
      found.refuse(
        line,
        `the ${kind} from ${from} to ${to} goes ${way}. Swap its ends, or call it a ${kind === "snake" ? "ladder" : "snake"}.`,
      );
    }
    const earlier = firsts.get(from);
    if (!earlier) firsts.set(from, jump);
    else if (earlier.to === to) found.note(line, `left out a repeat of the jump from ${from} to ${to}.`);
    else
      found.refuse(
        line,
        `two jumps start on square ${from}: to ${to} here, and to ${earlier.to} on line ${earlier.line}. Keep one.`,
      );
  }
  found.jumps = [...firsts.values()];
}

export function settleJumps(found: Findings): void {
  dropStrangeLists(found);
  dropBoardEnds(found);
  dropEndMarks(found);
  readNegatives(found);
  shiftFromZero(found);
  dropRepeats(found);
}
