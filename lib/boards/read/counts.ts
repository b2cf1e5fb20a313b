import { limits } from "@/lib/contracts/limits";
import { isLadder } from "@/lib/engine/board";
import { type Findings, type FoundJump, highestSquare } from "./findings";

// Lists in the style of programming puzzles, which say how many jumps follow.

function isOneKind(jumps: readonly FoundJump[]): boolean {
  return new Set(jumps.map(isLadder)).size <= 1;
}

/** A first pair can count the two lists below it. Unless the file is plainly a puzzle's, it is kept as a jump. */
function takeTwoCounts(found: Findings): void {
  const [pair, ...rest] = found.jumps;
  if (
    !pair ||
    pair.kind ||
    pair.form ||
    rest[0]?.line === pair.line ||
    pair.from + pair.to !== rest.length ||
    isOneKind(rest)
  )
    return;
  if (!isOneKind(rest.slice(0, pair.from)) || !isOneKind(rest.slice(pair.from))) return;
  const { line, from, to } = pair;
  const isPuzzle = from === to || rest[0]?.line === rest[1]?.line || found.strays.some((stray) => stray.line < line);
  found.note(line, isPuzzle ? "boardImport.notes.twoCounts" : "boardImport.notes.mayCount", { from, to });
  if (isPuzzle) found.jumps = rest;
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
  found.note(0, "boardImport.notes.rowNumbers");
  found.strays = [];
}

/** Explains the lines of numbers that made no jump. A count that disagrees with its list is refused. */
export function settleCounts(found: Findings): void {
  takeNumberedRows(found);
  if (found.strays.every(({ line, values }) => line > (found.jumps[0]?.line ?? 0) || values.join() === "1"))
    takeTwoCounts(found);
  const { strays, jumps } = found;
  const highest = highestSquare(jumps);
  const [head, ...rest] = jumps;
  // "100 8" above eight jumps could be a size and a count. It is also a snake, and is read as one.
  if (
    head &&
    !head.kind &&
    !head.form &&
    strays.length === 0 &&
    head.to === rest.length &&
    head.from === highest &&
    rest.length > 1
  ) {
    found.note(head.line, "boardImport.notes.mayCount", { from: head.from, to: head.to });
  }
  let next = jumps.findIndex((jump) => jump.line > (strays[0]?.line ?? 0));
  strays.forEach(({ line, values }, index) => {
    const start = next;
    while (next >= 0 && (jumps[next]?.line ?? Infinity) < (strays[index + 1]?.line ?? Infinity)) next++;
    const following = next - start;
    const [value = 0] = values;
    const isFirst = index === 0 && start === 0;
    if (following > 0 && values.includes(following) && (values.length === 1 || start === 0)) {
      found.note(line, "boardImport.notes.count", { count: following });
    } else if (values.length > 1) found.refuse(line, "boardFailures.read.unclear");
    else if (isFirst && value >= highest && value <= limits.squares.max && found.sizes.length === 0) {
      found.note(line, "boardImport.notes.size", { size: value });
      found.sizes.push({ line, value });
    } else if ((following > 0 || (isFirst && strays.length === 2 * value + 1)) && !(isFirst && value === 1)) {
      // Without jumps of its own, it counts the boards of a puzzle, and only one can be read.
      found.refuse(line, "boardFailures.read.alone", { value });
    } else found.omitted.add(line);
  });
}
