import type { Findings } from "./findings";
import { endOf, starts } from "./pairs";
import { type Entry, isBare, type Run } from "./runs";
import { measureOf, namesAnotherThing, roleOf, wordsOf } from "./vocabulary";

// Numbers that are about the board or the file, and not about a jump.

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
  (measure === "size" ? found.sizes : found.sides).push({ line, value, label: words.join(" ") });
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
  found.note(run.line, `read as ${rows.value} rows of ${columns.value} squares.`);
  found.sizes.push({ line: run.line, value: rows.value * columns.value });
  return true;
}
