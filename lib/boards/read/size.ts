import { limits } from "@/lib/contracts/limits";
import { highestSquare } from "./counts";
import type { Findings, FoundNumber } from "./findings";

const USUAL_SIZE = 100;
const SMALLEST_LISTING = 16;

/** "size: 10" above a snake on 98 means ten by ten. */
function squaresMeant({ line, value }: FoundNumber, highest: number, found: Findings): number {
  if (highest <= value || highest > value ** 2 || highest * 3 <= value ** 2) return value;
  found.note(line, `read ${value} as the length of a side, which makes ${value ** 2} squares.`);
  return value ** 2;
}

/** The stated size. Failing that, a guess with a note. */
export function settleSize(found: Findings): number {
  const highest = highestSquare(found.jumps);
  const [first, ...others] = found.sizes.map((size) => ({ ...size, value: squaresMeant(size, highest, found) }));
  if (first) {
    const other = others.find(({ value }) => value !== first.value);
    if (other)
      found.refuse(other.line, `this gives ${other.value} squares, but line ${first.line} gives ${first.value}.`);
    const { min, max } = limits.squares;
    if (!Number.isInteger(first.value) || first.value < min || first.value > max) {
      found.refuse(first.line, `a board has ${min} to ${max} squares, not ${first.value}.`);
    }
    return first.value;
  }

  const [rows, columns] = found.sides;
  const area = found.sides.length === 2 && rows && columns ? rows.value * columns.value : 0;
  if (area >= Math.max(highest, limits.squares.min) && area <= limits.squares.max) return area;
  for (const { line } of found.sides) found.leaveOut(line);

  const listed = found.cells.size;
  if (listed >= Math.max(highest, SMALLEST_LISTING) && [...found.cells].every((cell) => cell >= 1 && cell <= listed)) {
    found.note(0, `The table lists squares 1 to ${listed}, so that is taken as the size.`);
    return listed;
  }
  const size = Math.min(
    limits.squares.max,
    Math.ceil([...found.cells].reduce((a, b) => Math.max(a, b), Math.max(USUAL_SIZE, highest))),
  );
  found.note(0, `No size is given, so the board has ${size} squares.`);
  const onLast = found.jumps.find(({ from }) => from === size);
  if (onLast)
    found.refuse(
      onLast.line,
      `a jump starts on ${size}, which would be the last square. Add a line such as "size: ${size + 10}".`,
    );
  return size;
}
