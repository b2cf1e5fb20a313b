import { limits } from "@/lib/contracts/limits";
import { type Findings, type FoundNumber, highestSquare } from "./findings";
import { endOf, starts } from "./pairs";
import { type Entry, isBare, type Run } from "./runs";
import { measureOf, namesAnotherThing, roleOf, suggestsSize, wordsOf } from "./vocabulary";

// Numbers that are about the board or the file, and not about a jump.

const USUAL_SIZE = 100;
const SMALLEST_LISTING = 16;

/** Takes a number that describes the file or the board's size, and says whether it was one. */
export function takeMeasure(entry: Entry, run: Run, afterStart: boolean, found: Findings): boolean {
  const { line, value, label } = entry;
  // "Size,100" and "100 squares" keep their word apart from the number.
  const text = label || (run.entries.length === 1 ? (run.phrases.find((phrase) => phrase.length > 3) ?? "") : "");
  const words = wordsOf(text);
  if (words.join() === "version") {
    found.version = value;
    return true;
  }
  const measure = measureOf(words, /s$/i.test(text));
  // The 1 of "squares 1-100" or of `size + 1` is no size.
  if (!measure || value === 1 || (run.depth > 0 && run.kind) || namesAnotherThing(run.name)) return false;
  // "target" is the last square at the top of a file, but one end of a jump beside "source".
  const hasStart =
    run.entries.length <= 6 && run.entries.some((other) => other !== entry && starts(endOf(other).role, null));
  if (roleOf(words) === "to" && (hasStart || run.key || afterStart)) return false;
  (measure === "size" ? found.sizes : found.sides).push({ line, value });
  return true;
}

/** Takes the rows and columns of "board 3 4", `new Board(10, 10)` or `size: [10, 10]`, and says whether it did. */
export function takeSides(run: Run, found: Findings): boolean {
  const [rows, columns, ...others] = run.entries;
  if (!rows || !columns || others.length > 0 || !isBare([columns])) return false;
  const name = rows.label ? wordsOf(rows.label) : run.name;
  // In `board = [[4, 14], [9, 31]]`, the name is that of a list of jumps.
  const isBoard = name.at(-1) === "board" && (run.called || (run.depth === 0 && rows.joint === ""));
  const isSize = /^(size|dimension)$/.test(name.at(-1) ?? "") && measureOf(name, true) === "size";
  // "size: 1,500" may be one number.
  if (!(isBoard || isSize) || Math.min(rows.value, columns.value) < 2 || columns.value >= 100) return false;
  found.guessSize(run.line, rows.value * columns.value);
  return true;
}

/** "size: 10" above a snake on 98 means ten by ten. */
function squaresMeant({ line, value }: FoundNumber, highest: number, found: Findings): number {
  if (highest <= value || highest > value ** 2 || highest * 3 <= value ** 2) return value;
  found.note(line, "boardImport.notes.side", { side: value, size: value ** 2 });
  return value ** 2;
}

/** A line that was left out may still tell the size: "The first to reach square 48 wins". It must fit the jumps. */
function takeMentionedSize(highest: number, found: Findings): void {
  const used = new Set(found.jumps.map(({ line }) => line));
  const mentions = [...found.omitted]
    .filter((line) => !used.has(line))
    .flatMap((line) => {
      const text = found.lines[line - 1] ?? "";
      const values = (text.match(/\b\d{1,4}\b/g) ?? [])
        .map(Number)
        .filter((value) => value >= highest && value <= 3 * highest);
      return suggestsSize(wordsOf(text.slice(0, 400))) ? values.map((value) => ({ line, value })) : [];
    });
  const [first] = mentions;
  if (!first || first.value > limits.squares.max || mentions.some(({ value }) => value !== first.value)) return;
  found.omitted.delete(first.line);
  found.guessSize(first.line, first.value);
}

/** The stated size. Failing that, a guess with a note. */
export function settleSize(found: Findings): number {
  const { min, max } = limits.squares;
  const highest = highestSquare(found.jumps);
  const area = found.sides.length === 2 ? found.sides.reduce((product, { value }) => product * value, 1) : 0;
  if (found.sizes.length === 0) {
    if (area >= Math.max(highest, min) && area <= max) return area;
    takeMentionedSize(highest, found);
  }
  const [first, ...others] = found.sizes.map((size) => ({ ...size, value: squaresMeant(size, highest, found) }));
  if (first) {
    const { line, value: size } = first;
    const other = others.find(({ value }) => value !== size);
    if (other) found.refuse(other.line, "boardFailures.read.twoSizes", { other: other.value, line, size });
    if (!Number.isInteger(size) || size < min || size > max)
      found.refuse(line, "boardFailures.shape.size", { min, max, size });
    return size;
  }

  for (const { line } of found.sides) found.omitted.add(line);
  const last = Math.ceil([...found.cells].reduce((a, b) => Math.max(a, b), highest));
  const isListed = last >= SMALLEST_LISTING && found.cells.size === last;
  const size = Math.min(max, isListed ? last : Math.max(USUAL_SIZE, last));
  found.note(0, "boardImport.notes.noSize", { size });
  const onLast = found.jumps.find(({ from }) => from === size);
  if (onLast) found.refuse(onLast.line, "boardFailures.read.onLast", { size, larger: size + 10 });
  return size;
}
