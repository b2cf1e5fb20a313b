import { limits } from "@/lib/contracts/limits";
import { isLadder } from "@/lib/engine/board";
import type { Findings, FoundJump } from "./findings";

// Lists in the style of programming puzzles, which say how many jumps follow.

export function highestSquare(jumps: readonly FoundJump[]): number {
  return jumps.reduce((highest, { from, to }) => Math.max(highest, from, to), 0);
}

function isOneKind(jumps: readonly FoundJump[]): boolean {
  return new Set(jumps.map(isLadder)).size <= 1;
}

/** The pair at `at`, if it could be a heading: it has no kind, no count before it, and the next jump on a later line. */
function openingPair({ jumps, strays }: Findings, at: number): FoundJump | null {
  const pair = jumps[at];
  if (!pair || pair.kind || jumps.length < at + 3 || jumps[at + 1]?.line === pair.line) return null;
  return strays.some(({ line, values }) => line < pair.line && values[0] !== 1) ? null : pair;
}

/** The first or second line can be "ladders, snakes" instead of a jump. Says whether it was. */
function takeTwoCounts(found: Findings, at: number): boolean {
  const pair = openingPair(found, at);
  const rest = found.jumps.slice(at + 1);
  if (!pair || pair.from + pair.to !== rest.length || isOneKind(rest)) return false;
  if (!isOneKind(rest.slice(0, pair.from)) || !isOneKind(rest.slice(pair.from))) return false;
  found.note(pair.line, `read ${pair.from} and ${pair.to} as the lengths of the two lists below, not as a jump.`);
  for (const { line } of found.jumps.slice(0, at)) found.leaveOut(line);
  found.jumps = rest;
  return true;
}

/** The first line can be "squares, jumps" instead of a snake. */
function takeSizeAndCount(found: Findings): void {
  const pair = openingPair(found, 0);
  if (!pair) return;
  const { line, from, to } = pair;
  const rest = found.jumps.slice(1);
  if (to === rest.length && from >= highestSquare(rest) && found.sizes.length === 0) {
    if (from % 10 !== 0) found.note(line, `read as a snake, though it could mean ${from} squares and ${to} jumps.`);
    else {
      found.note(line, `read as ${from} squares and ${to} jumps, not as a snake.`);
      found.sizes.push({ line, value: from });
      found.jumps = rest;
    }
  }
}

/** The first line can be "10 10", which is no jump. */
function takeEqualSides(found: Findings): void {
  const [pair, ...rest] = found.jumps;
  if (!pair || pair.kind || pair.from !== pair.to || rest.length === 0 || rest[0]?.line === pair.line) return;
  if (pair.from ** 2 < highestSquare(rest) || pair.from ** 2 > 3 * highestSquare(rest)) return;
  found.note(pair.line, `read as ${pair.from} rows of ${pair.to} squares, not as a jump.`);
  found.sizes.push({ line: pair.line, value: pair.from ** 2 });
  found.jumps = rest;
}

/** "N = 8" can count the jumps instead of the squares. */
function takeNamedCount(found: Findings): void {
  const { jumps, sizes } = found;
  const count = sizes.find(({ label, value }) => label === "n" && value === jumps.length);
  if (!count || count.value >= highestSquare(jumps)) return;
  found.note(count.line, `read ${count.value} as the number of jumps.`);
  found.sizes = sizes.filter((size) => size !== count);
}

/** "1,4,14", "2,9,31": rows that begin with their own number. Snakes and ladders may be numbered apart. */
function takeNumberedRows(found: Findings): void {
  const { strays } = found;
  const first = strays[0]?.values[0] ?? Infinity;
  const countsOn = strays.every(({ values, kind }, at) => {
    const above = strays[at - 1];
    const restarts = values[0] === first && (!above || above.kind !== kind);
    return values.length === 3 && (restarts || values[0] === (above?.values[0] ?? first) + 1);
  });
  if (strays.length < 2 || first > 1 || !countsOn) return;
  for (const { line, kind = null, values } of strays) {
    found.jumps.push({ line, kind, from: values[1] ?? 0, to: values[2] ?? 0 });
  }
  found.note(0, "Read the first of each line's three numbers as a row number.");
  found.strays = [];
}

/** Explains the lines of numbers that made no jump. A count that disagrees with its list is refused. */
export function settleCounts(found: Findings): void {
  takeNumberedRows(found);
  if (!takeTwoCounts(found, 0) && !takeTwoCounts(found, 1)) takeSizeAndCount(found);
  takeEqualSides(found);
  takeNamedCount(found);
  const { strays, jumps } = found;
  const highest = highestSquare(jumps);
  let next = jumps.findIndex((jump) => jump.line > (strays[0]?.line ?? 0));
  let lists = 0;
  strays.forEach(({ line, values }, index) => {
    const start = next;
    while (next >= 0 && (jumps[next]?.line ?? Infinity) < (strays[index + 1]?.line ?? Infinity)) next++;
    const following = next - start;
    const [value = 0] = values;
    const isSize = index === 0 && line < (jumps[0]?.line ?? 0) && value >= highest && value <= limits.squares.max;
    if (following > 0 && values.includes(following) && (values.length === 1 || start === 0)) {
      found.note(line, `read ${following} as the number of jumps that follow.`);
      lists++;
    } else if (values.length > 1) {
      found.refuse(line, `${values.length} numbers can't be paired into jumps. Give each jump a start and an end.`);
    } else if (isSize && found.sizes.length === 0) {
      found.note(line, `read ${value} as the number of squares.`);
      found.sizes.push({ line, value });
    } else if (following > 0 && !(index === 0 && start === 0 && value === 1)) {
      found.refuse(line, `${value} stands alone. It isn't a jump, nor the count of the ${following} that follow.`);
    } else found.leaveOut(line);
  });
  const boards = strays[0]?.values[0] ?? 0;
  if (
    boards > 1 &&
    lists === 2 * boards &&
    strays.length === lists + 1 &&
    (strays[1]?.line ?? 0) < (jumps[0]?.line ?? 0)
  ) {
    found.refuse(strays[0]?.line ?? 1, `this file holds ${boards} boards. Keep one of them.`);
  }
}
