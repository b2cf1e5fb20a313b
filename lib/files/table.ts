import Papa from "papaparse";
import type { Result } from "@/lib/contracts/result";
import type { Phrase } from "@/lib/i18n/phrase";
import { excerpt } from "./text";

// A file as rows and columns. Decks, lists of names and boards are all read from this, and the preview shows it.

/**
 * `number` is the one that a spreadsheet shows, and `line` the one in a text editor: a cell can hold a line break.
 * `torn` says that a quotation mark is out of place.
 */
export type Row = { number: number; line: number; raw: string; cells: string[]; torn: boolean };

/** What a column can be taken for: in a deck, in a list of names, and in a board. */
export type ColumnUse = "question" | "right" | "wrong" | "choice" | "name" | "surname" | "from" | "to";

/** How a file is read. A separator of "" keeps each line whole, and a use of null leaves its column out. */
export type Layout<Use> = { separator: string; firstRow: number; uses: (Use | null)[] };

/** What the person has decided in the preview. The rest is guessed. */
export type ChosenLayout<Use> = Partial<Layout<Use>>;

export type Table<Use> = Layout<Use> & { rows: Row[] };

/** The table is there even when reading fails, so that the person can put it right. Some formats have none. */
export type Imported<Value, Use> = { table: Table<Use> | null; result: Result<Value> };

/** The separators that programs write, with quotation marks around a cell that holds one. */
export const SHEET_SEPARATORS = ["\t", ";", ",", "|"];

/** Each row is read against every column, so a file with thousands would keep a reader busy. */
const MOST_COLUMNS = 60;

/** Excel's line that names the separator, a sheet's empty row, and the fences around text copied from a chat. */
const WRAPPING = /^(?:"?sep=."?[\t,;]*|```\w*|[\t,; ]+)$/gim;

/** With one kind of line ending, and without what a program put around the text. Lines keep their numbers. */
export function tidyLines(text: string): string {
  return text
    .replaceAll("\x1a", "")
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(WRAPPING, "");
}

export function isFilled(cell: string | undefined): cell is string {
  return cell !== undefined && cell.trim() !== "";
}

/** The line under a Markdown table's headings. */
export function isRule({ raw }: Row): boolean {
  return /^[\s|:-]*$/.test(raw) && raw.includes("|");
}

/** The rows that hold anything, with every cell in its own column, empty or not. */
export function rowsOf(text: string, separator: string, { quotes = true } = {}): Row[] {
  const rows: Row[] = [];
  let [number, line, offset] = [1, 1, 0];
  Papa.parse<string[]>(text, {
    // No text holds a null character.
    delimiter: separator || "\0",
    newline: "\n",
    fastMode: !quotes,
    step: ({ data, errors, meta }) => {
      const raw = text.slice(offset, meta.cursor);
      if (data.some(isFilled)) rows.push({ number, line, raw, cells: data.slice(0, MOST_COLUMNS), torn: !!errors[0] });
      [number, line, offset] = [number + 1, line + raw.split("\n").length - 1, meta.cursor];
    },
  });
  return rows;
}

/** A spreadsheet quotes its cells. People and Quizlet don't, so a stray quotation mark is simply part of the text. */
export function typedRows(text: string, separator: string): Row[] {
  const rows = rowsOf(text, separator);
  return rows.some(({ torn }) => torn) ? rowsOf(text, separator, { quotes: false }) : rows;
}

/** The filled cells of each column. */
export function columnsOf(rows: readonly Row[]): string[][] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, (_, at) => rows.flatMap(({ cells }) => cells[at]?.trim() || []));
}

export function cellsFor<Use>({ uses }: Layout<Use>, { cells }: Row, use: Use): string[] {
  return uses.flatMap((each, at) => (each === use ? (cells[at] ?? "").trim() : []));
}

/** The share of the items that pass a test, from 0 to 1. */
export function share<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** In lower case and without accents, with camelCase and snake_case taken apart. */
export function wordsIn(text: string): string[] {
  const spaced = text.replace(/(\p{Ll}{2})(\p{Lu})/gu, "$1 $2").toLowerCase();
  const plain = spaced.normalize("NFKD").replace(/[\u0300-\u036f\u0653-\u0655]/g, "");
  return plain.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

/** A pattern for any of these words, spelled as `wordsIn` gives them. A hyphen stands between the words of a phrase. */
export function anyOf(words: string): string {
  const spelled = words.split(/\s+/).map((word) => wordsIn(word).join(""));
  return `(?:${spelled.join("|")})`;
}

export function inRow(row: number, remark: Phrase): Phrase {
  return { key: "files.inRow", values: { row, remark } };
}

export function rowLeftOut(cells: readonly string[]): Phrase {
  return { key: "files.leftOut", values: { text: excerpt(cells.filter(isFilled).join(", ")) } };
}

/** A note for each column that holds something and isn't used, by its heading or its first cell. */
export function columnsLeftOut<Use>({ rows, firstRow, uses }: Table<Use>, headings: Row | undefined): Phrase[] {
  const titles = columnsOf(rows.filter(({ number }) => number >= firstRow)).flatMap(([first], at) =>
    first === undefined || uses[at] ? [] : excerpt(headings?.cells[at]?.trim() || first),
  );
  return titles.map((title) => ({ key: "files.columnLeftOut", values: { title } }));
}
