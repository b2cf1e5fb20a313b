import { type Row, rowsOf } from "@/lib/files/rows";
import { excerpt } from "@/lib/files/text";
import type { Findings } from "./findings";
import { type Column, type Header, headerOf, impliedHeader, type Track } from "./headings";
import { type Lexeme, scanText } from "./lexemes";
import { addJump } from "./pairs";
import { headingOf, isSentence, type Kind, kindOf, measureOf, roleOf, wordsOf } from "./vocabulary";

// A sheet is read by column, so an empty cell is never filled by its neighbour.

/** "Ladders" or "Snakes" above some columns, and the first of them. */
type Banner = { kind: Kind; at: number };

const DELIMITERS = [",", ";", "\t", "|", " "];
const EMPTY = /^(|-+|null|none|nil|nan|n\/?a|#n\/a|\\n|\ufffd)$/i;
const SUMMARY = /^((grand |sub)?totals?|sum|average|mean):?$/i;
const INSERT = /\binsert\s+into\s+[^\s(]{1,80}\s*(?=\()/gi;

/** A whole number as a sheet may show it: "14", "14.0", "14,00", "1,200", "'14". */
function squareIn(cell = ""): number | null {
  const text = cell.replace(/^[='"\s]+|['"\s]+$/g, "");
  if (/^\d(\.\d+)?e\+?\d+$/i.test(text)) return Number(text);
  // One thousand, or one?
  if (/^[12][.,]000$/.test(text)) return null;
  const [, whole] = /^([-+]?\d+)(?:[.,]0+)?$/.exec(text) ?? /^(\d[,. ']\d{3})(?:[.,]0+)?$/.exec(text) ?? [];
  return whole === undefined ? null : Number(whole.replace(/[,. ']/, ""));
}

function cut(text: string, delimiter: string): Row[] {
  const source = delimiter === " " ? text.replace(/[ \t]+/g, " ").replace(/^ | $/gm, "") : text;
  return rowsOf(source, delimiter).map((row) => ({
    ...row,
    cells: row.cells.map((cell) => cell.replace(/(^|\s)(#|\/\/)\s.*/, "$1").trim() || cell.trim()),
  }));
}

/** In `INSERT INTO jumps (start, end) VALUES (4, 14)`, each pair of brackets is a row. */
function insertedRows(text: string): Row[] {
  const start = text.search(INSERT);
  return text.split("\n").flatMap((line, at) =>
    [...(start < 0 ? [] : line.matchAll(/\(([^()]{1,400},[^()]{1,400})\)/g))].map(([, raw = ""]) => {
      return { number: at + 1, line: at + 1, raw, cells: raw.split(",").map((cell) => cell.trim()), torn: false };
    }),
  );
}

/** The words of the cells that say what a row's jump is, such as "Ladder" or "SnakeHead". Other cells are noted. */
function typesIn({ line, cells }: Row, { columns }: Header, found: Findings): string[][] {
  return cells.flatMap((cell, at) => {
    const { title, role } = columns.find((column) => column.at === at) ?? { title: null, role: null };
    if (/type|kind/i.test(title ?? "")) return [wordsOf(cell)];
    if (role || EMPTY.test(cell)) return [];
    if (cell.length < 15 && kindOf(wordsOf(cell)) && !/note|comment|name|descr/i.test(title ?? ""))
      return [wordsOf(cell)];
    const value = squareIn(cell);
    if (title === null && value !== null) found.refuse(line, "files.noHeading", { text: cell });
    else if (title && value !== null && measureOf(wordsOf(title), true) === "size") found.sizes.push({ line, value });
    else if (title) found.note(0, "boardImport.notes.column", { title: excerpt(title) });
    else found.omitted.add(line);
    return [];
  });
}

function readTrack({ line, cells }: Row, track: Track, type: string[], banner: Kind | null, found: Findings): void {
  const squareUnder = ({ at, title }: Column): number | null => {
    const cell = cells[at] ?? "";
    const square = squareIn(cell);
    if (square === null && !EMPTY.test(cell)) {
      found.refuse(line, "boardFailures.read.noSquare", { text: excerpt(cell), title: excerpt(title) });
    }
    return square;
  };
  const [start, end] = track.ends;
  const [first, second] = [squareUnder(start), squareUnder(end)];
  const typed = kindOf(type);
  const kind = typed ?? end.kind ?? start.kind ?? banner;
  // A list of squares also has a row for each snake's tail and each ladder's top.
  const isFarEnd = typed !== null && [typed === "snake" ? "tail" : "top", "to"].includes(roleOf(type) ?? "");
  if (first !== null && start.role === "cell") found.cells.add(first);
  if (first !== null && second !== null) {
    if (!isFarEnd)
      addJump({ line, value: first, role: start.role }, { line, value: second, role: end.role }, kind, found, {
        form: "labelled",
      });
    else if (second > 0 && second !== first)
      found.refuse(line, "boardFailures.read.farEnd", { from: first, to: second });
  } else if (second !== null || (first !== null && !isFarEnd && (!track.optional || (typed && !end.kind)))) {
    found.refuse(line, "boardFailures.read.oneEnd", { square: first ?? second ?? 0 });
  }
}

function readRow(row: Row, header: Header, banners: Banner[], found: Findings): void {
  const { tracks } = header;
  if (row.torn) found.refuse(row.line, "files.torn");
  if (tracks.length === 0) found.refuse(row.line, "boardFailures.read.headings");
  const types = typesIn(row, header, found);
  for (const [n, track] of tracks.entries()) {
    const type = types.length === tracks.length ? types[n] : tracks.length === 1 ? types.find(kindOf) : [];
    readTrack(row, track, type ?? [], banners.length === tracks.length ? (banners[n]?.kind ?? null) : null, found);
  }
}

/** With no headings but "Ladders" and "Snakes", each has the columns up to the next: "4, 14", or "4-14" in one cell. */
function readUnderBanners({ line, cells }: Row, banners: Banner[], found: Findings): void {
  for (const [n, { kind, at }] of banners.entries()) {
    const numbers = scanText(cells.slice(at, banners[n + 1]?.at).join(" ")).filter((each) => each.type === "number");
    const [from, to] = numbers.map(({ value }) => ({ line, value, role: null }));
    if (numbers.length > 2) found.refuse(line, "boardFailures.read.unclear");
    else if (from && to) addJump(from, to, kind, found);
    else if (from) found.refuse(line, "boardFailures.read.oneEnd", { square: from.value });
  }
}

function holdsSquares({ cells, raw }: Row, header: Header | null): boolean {
  const filled = cells.filter((cell) => cell !== "");
  if (/^\s*(#|\/\/)/.test(raw) || filled.some((cell) => SUMMARY.test(cell))) return false;
  if (filled.length === 2 && measureOf(wordsOf(filled[0] ?? ""), true) !== null) return false;
  // "Ladders: 4-14, 9-31" says what it holds, whatever stands above it.
  if (!header) return filled.some((cell) => /^\d/.test(cell)) && !filled.some((cell) => kindOf(wordsOf(cell)));
  return header.columns.some(({ role, at }) => role && squareIn(cells[at]) !== null);
}

/** Gives the rows that hold no jump, as lexemes. Null if no row holds one. */
function readRows(rows: Row[], isSpaced: boolean, implied: Header | null, found: Findings): Lexeme[] | null {
  const rest: Row[] = [];
  const filled = rows.filter(({ cells }) => cells.some((cell) => cell !== ""));
  let header = implied;
  let banners: Banner[] = [];
  let hasJumps = false;
  for (const [index, row] of filled.entries()) {
    const titles = /^\s*(#|\/\/) /.test(row.raw) ? null : headerOf(row, isSpaced);
    // Spaces part the words of any sentence, so such a heading must have a cell under each title.
    if (titles && (!isSpaced || filled[index + 1]?.cells.length === row.cells.length)) header = titles;
    else if ((header || (banners.length > 1 && !isSpaced)) && holdsSquares(row, header)) {
      hasJumps = true;
      if (header) readRow(row, header, banners, found);
      else readUnderBanners(row, banners, found);
    } else if (row.cells.some((cell) => SUMMARY.test(cell))) found.omitted.add(row.line);
    else if (!/^sep=.\s*$/i.test(row.raw)) {
      rest.push(row);
      const cells = (isSpaced && row.cells.length > 2) || isSentence(row.raw) ? [row.raw] : row.cells;
      const named = cells.flatMap((cell, at) => [headingOf(cell) ?? []].flat().map((kind) => ({ kind, at })));
      if (named.length > 0 || (!/\d/.test(row.raw) && !/^[\s|:-]*$/.test(row.raw))) banners = named;
    }
  }
  return hasJumps ? rest.flatMap(({ raw, line }) => scanText(`${raw.trimEnd()}\n`, line)) : null;
}

/** Takes the jumps of a sheet, and gives whatever stands around them as lexemes. Null if the text is no sheet. */
export function scanSheet(text: string, found: Findings): Lexeme[] | null {
  const inserted = readRows(insertedRows(text), false, null, found);
  if (inserted) return inserted;
  for (const delimiter of DELIMITERS.filter((each) => text.includes(each))) {
    const rows = cut(text, delimiter);
    const isSpaced = delimiter === " ";
    const rest = readRows(rows, isSpaced, isSpaced ? null : impliedHeader(rows), found);
    if (rest) return rest;
  }
  return null;
}
