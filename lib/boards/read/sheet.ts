import {
  type ChosenLayout,
  type ColumnUse,
  columnsOf,
  isFilled,
  type Row,
  rowsOf,
  SHEET_SEPARATORS,
  share,
  type Table,
} from "@/lib/files/table";
import { excerpt } from "@/lib/files/text";
import type { Findings } from "./findings";
import { type Lexeme, scanText } from "./lexemes";
import { addJump, starts } from "./pairs";
import {
  headingOf,
  isFamiliar,
  isSentence,
  type Kind,
  kindOf,
  measureOf,
  type Role,
  roleOf,
  wordsOf,
} from "./vocabulary";

// A sheet is read by column, so an empty cell is never filled by its neighbour.

/** The first "from" column goes with the first "to", and so on. */
export type BoardUse = Extract<ColumnUse, "from" | "to">;

type Column = { at: number; title: string; role: Role | null; kind: Kind | null };

/** "Ladders" or "Snakes" above some columns, and the first of them. */
type Banner = { kind: Kind; at: number };

/** The table for the preview and, if its columns gave the jumps, whatever stands around them. */
type Scanned = { table: Table<BoardUse> | null; rest: Lexeme[] | null };

const NO_SQUARE = "boardFailures.read.noSquare";
const ONE_END = "boardFailures.read.oneEnd";

const EMPTY = /^(|-+|null|none|nil|nan|n\/?a|#n\/a|\\n|\ufffd)$/i;
const SUMMARY = /^((grand |sub)?totals?|sum|average|mean):?$/i;
const NOT_A_TITLE = /^["']?\d+\b|[{}=]|.{61}/;
/** "Start at the bottom, finish at the top" is a sentence. */
const SENTENCE = /\b(the|an?|you|your|its|their|each|every|and)\b|\w\s+\w+[.!]$/i;

/** A whole number as a sheet may show it: "14", "14.0", "14,00", "1,200", "'14". "1.000" could be one or a thousand. */
function squareIn(cell = ""): number | null {
  const text = cell.replace(/^[='"\s]+|['"\s]+$/g, "");
  if (/^\d(\.\d+)?e\+?\d+$/i.test(text)) return Number(text);
  const [, whole] = /^(\d[,. ']\d{3})(?:[.,]0+)?$/.exec(text) ?? /^([-+]?\d+)(?:[.,]0+)?$/.exec(text) ?? [];
  return whole === undefined || /^\d[.,]000$/.test(text) ? null : Number(whole.replace(/[,. ']/, ""));
}

function cut(text: string, separator: string): Row[] {
  // In `INSERT INTO jumps (start, end) VALUES (4, 14)`, each pair of brackets is a row.
  if (separator === "," && /\binsert\s+into\s/i.test(text)) {
    return rowsOf(text, "", { quotes: false }).flatMap((row) =>
      [...row.raw.matchAll(/\(([^()]{1,400})\)/g)].map(([, raw = ""]) => ({ ...row, raw, cells: raw.split(/ *, */) })),
    );
  }
  const rows = rowsOf(separator === " " ? text.replace(/[ \t]+/g, " ").replace(/^ | $/gm, "") : text, separator);
  return rows.map((row) => ({ ...row, cells: row.cells.map((cell) => cell.replace(/\s(#|\/\/)\s.*/, "").trim()) }));
}

function isEnd({ role }: Column): boolean {
  return role === "to" || role === "tail" || role === "top" || role === "offset";
}

/** A row of titles, among them one for where a jump starts and one for where it ends. */
function columnsHeadedBy({ cells, raw }: Row): Column[] | null {
  if (/^\s*(#|\/\/) /.test(raw) || cells.some((cell) => NOT_A_TITLE.test(cell))) return null;
  const titled = cells.map((cell, at): Column => {
    const words = wordsOf(cell.replace(/(?<=.)(\(.*\)|\[.*\])/, ""));
    return {
      at,
      title: cell,
      role: SENTENCE.test(cell.replace(/\(.*\)/, "")) ? null : roleOf(words),
      kind: kindOf(words),
    };
  });
  // Beside "From" and "To", a column such as "Square id" or "Length" is only a remark.
  const isRemark = (column: Column): boolean =>
    /cell|offset/.test(column.role ?? "") &&
    titled.some((other) => other.role && !/cell|offset/.test(other.role) && isEnd(other) === isEnd(column));
  const columns = titled.map((column) => (isRemark(column) ? { ...column, role: null } : column));
  return columns.some(isEnd) && columns.some((column) => column.role && !isEnd(column)) ? columns : null;
}

/** Each start with its end, or nothing if they don't pair up. "Square, Ladder to, Snake to" has one start for both. */
function pairsOf(columns: Column[]): [Column, Column][] {
  const used = columns.filter(({ role }) => role);
  if (used.every(({ kind }) => kind)) used.sort((a, b) => String(a.kind).localeCompare(String(b.kind)));
  const [firsts, ends] = [used.filter((column) => !isEnd(column)), used.filter(isEnd)];
  return firsts.length === 1 || firsts.length === ends.length
    ? ends.map((end, at) => [firsts[at] ?? firsts[0] ?? end, end])
    : [];
}

/** A number under a heading that means nothing to us. */
function isUnexplained({ cells }: Row, column: Column | undefined): boolean {
  if (!column || column.role || squareIn(cells[column.at]) === null) return false;
  return !wordsOf(column.title).some((word) => word.length < 3 || isFamiliar(word) || measureOf([word], true));
}

/** The words of the cells that say what a row's jump is, such as "Ladder" or "SnakeHead". Other cells are noted. */
function typesIn(row: Row, columns: Column[], found: Findings): string[][] {
  const { line, cells } = row;
  return cells.flatMap((cell, at) => {
    const { title, role } = columns[at] ?? {};
    const [words, value] = [wordsOf(cell), squareIn(cell)];
    const namesKind = !role && cell.length < 15 && kindOf(words) && !/note|comment|name|descr/i.test(title ?? "");
    if (namesKind || /type|kind/i.test(title ?? "")) return [words];
    if (role || EMPTY.test(cell)) return [];
    if (isUnexplained(row, columns[at]) && isUnexplained(row, columns[at + 1])) found.unexplained ??= line;
    if (title === undefined && value !== null) found.refuse(line, "files.noHeading", { text: cell });
    else if (value !== null && measureOf(wordsOf(title ?? ""), true) === "size") found.sizes.push({ line, value });
    else found.note(0, "files.columnLeftOut", { title: excerpt(title || cell) });
    return [];
  });
}

function squareUnder({ at, title }: Column, { line, cells }: Row, found: Findings): number | null {
  const [text, square] = [excerpt(cells[at] ?? ""), squareIn(cells[at])];
  if (square === null && !EMPTY.test(text)) found.refuse(line, NO_SQUARE, { text, title: excerpt(title) });
  return square;
}

function readRow(row: Row, columns: Column[], banners: Banner[], found: Findings): void {
  const { line } = row;
  const [pairs, types] = [pairsOf(columns), typesIn(row, columns, found)];
  if (row.torn) found.refuse(line, "files.torn");
  if (pairs.length === 0) found.refuse(line, "boardFailures.read.headings");
  for (const [n, [start, end]] of pairs.entries()) {
    const [from, to] = [squareUnder(start, row, found), squareUnder(end, row, found)];
    const type = (types.length === pairs.length ? types[n] : pairs.length === 1 && types.find(kindOf)) || [];
    const kind = kindOf(type) ?? end.kind ?? start.kind ?? bannerOver(start, columns, banners);
    // A list of squares also has a row for each plain square, each snake's tail and each ladder's top.
    const isListed = start.role === "cell" || pairs.filter(([other]) => other === start).length > 1;
    const mayStandAlone = kindOf(type) ? starts(roleOf(type), kind) === false : isListed;
    if (from !== null && start.role === "cell") found.cells.add(from);
    if (from !== null && to !== null)
      addJump({ ...start, line, value: from }, { ...end, line, value: to }, kind, found);
    else if (to !== null || (from !== null && !mayStandAlone)) found.refuse(line, ONE_END, { square: from ?? to ?? 0 });
  }
}

/** With a banner for each pair of columns, they go together from left to right. */
function bannerOver(column: Column, columns: Column[], banners: Banner[]): Kind | null {
  const pairs = pairsOf(columns);
  return (banners.length === pairs.length && banners[pairs.findIndex((pair) => pair.includes(column))]?.kind) || null;
}

/** With no headings but "Ladders" and "Snakes", each has the columns up to the next: "4, 14", or "4-14" in one cell. */
function underBanners({ cells, line }: Row, banners: Banner[]): Lexeme[] {
  const parts = banners.map(({ kind, at }, n) => `${kind} from ${cells.slice(at, banners[n + 1]?.at).join(" ")}\n`);
  return parts.flatMap((part) => scanText(part, line));
}

/** Columns that the person has chosen take the place of every heading. Null if no row holds a jump. */
function readRows(
  rows: Row[],
  { separator, firstRow = 0, uses }: ChosenLayout<BoardUse> & { separator: string },
  found: Findings,
): Scanned | null {
  const rest: Lexeme[][] = [];
  let table: Table<BoardUse> | null = null;
  let columns = uses?.map((role, at): Column => ({ at, title: String(at + 1), role, kind: null }));
  let banners: Banner[] = [];
  for (const [index, row] of rows.entries()) {
    const { cells, raw, line, number } = row;
    // Spaces part the words of any sentence, so such a heading must have a cell under each title.
    const mayHead = separator !== " " || (rows[index + 1]?.cells.length === cells.length && !SENTENCE.test(raw.trim()));
    const titles = mayHead && columnsHeadedBy(row);
    const isAside =
      /^\s*(#|\/\/)/.test(raw) ||
      (cells.filter(isFilled).length === 2 && measureOf(wordsOf(cells.find(isFilled) ?? ""), true));
    const holdsSquare = !isAside && columns?.some(({ role, at }) => role && squareIn(cells[at]) !== null);
    if (titles) columns = uses ? columns : titles;
    else if (cells.some((cell) => SUMMARY.test(cell)) || (number < firstRow && (holdsSquare || !/\p{L}/u.test(raw))))
      found.omitted.add(line);
    else if (columns && holdsSquare) {
      table ??= { separator, rows, firstRow: firstRow || number, uses: usesOf(columns, banners) };
      const kept = uses ? { ...row, cells: uses.map((use, at) => (use && cells[at]) || "") } : row;
      readRow(kept, columns, uses ? [] : banners, found);
    } else if (banners.length > 1 && separator !== " " && cells.some((cell) => /^\d/.test(cell))) {
      table ??= { separator, rows, firstRow: number, uses: cells.map(() => null) };
      rest.push(underBanners(row, banners));
    } else {
      rest.push(scanText(`${raw.trimEnd()}\n`, line));
      const parts = (separator === " " && cells.length > 2) || isSentence(raw) ? [raw] : cells;
      const named = parts.flatMap((cell, at) => [headingOf(cell) ?? []].flat().map((kind) => ({ kind, at })));
      if (named.length > 0 || !/\d|^[\s|:-]*$/.test(raw)) banners = named;
    }
  }
  return table && { table, rest: rest.flat() };
}

function usesOf(columns: Column[], banners: Banner[]): (BoardUse | null)[] {
  const isStart = (column: Column): boolean | null =>
    starts(column.role, column.kind ?? bannerOver(column, columns, banners));
  return columns.map((column) => column.role && (isStart(column) ? "from" : "to"));
}

/** Numbers in columns with no headings. Two columns are starts and ends. For more, the person has to say. */
function bareTable(rows: Row[], separator: string, isChosen: boolean): Table<BoardUse> | null {
  const numeric = rows.filter(({ cells }) => cells.filter(squareIn).length > 1);
  if (numeric.length * 2 < rows.length && !isChosen) return null;
  const columns = columnsOf(numeric.length > 0 ? numeric : rows);
  const [from, to, more] = [...columns.keys()].filter((at) => share(columns[at] ?? [], squareIn) > 0.5);
  const uses = columns.map((_, at) => (more !== undefined ? null : at === from ? "from" : at === to ? "to" : null));
  return { separator, rows, firstRow: numeric[0]?.number ?? 1, uses };
}

/** Reads a sheet by its headings, or as the person has chosen. Without either, the table is only for the preview. */
export function scanSheet(text: string, choices: ChosenLayout<BoardUse>, found: Findings): Scanned {
  const usual = [...SHEET_SEPARATORS, " ", "-"].filter((each) => text.includes(each));
  const cuts = (choices.separator === undefined ? usual : [choices.separator]).map((separator) => ({
    separator,
    rows: cut(text, separator),
  }));
  for (const { separator, rows } of cuts) {
    const read = (separator !== "-" || choices.uses) && readRows(rows, { ...choices, separator }, found);
    if (read) return read;
  }
  const bare = cuts.map(({ rows, separator }) => bareTable(rows, separator, "separator" in choices)).find(Boolean);
  if (!bare || Object.keys(choices).length === 0) return { table: bare ?? null, rest: null };
  const table = { ...bare, ...choices };
  const read = readRows(table.rows, table, found);
  if (!read) found.refuse(0, "boardFailures.read.whichColumns");
  return read ?? { table, rest: [] };
}
