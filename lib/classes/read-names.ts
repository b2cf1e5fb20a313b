import { fail, ok, type Result } from "@/lib/contracts/result";
import {
  anyOf,
  type ChosenLayout,
  type ColumnUse,
  cellsFor,
  columnsLeftOut,
  columnsOf,
  type Imported,
  inRow,
  isFilled,
  isRule,
  type Row,
  rowLeftOut,
  SHEET_SEPARATORS,
  share,
  type Table,
  tidyLines,
  typedRows,
  wordsIn,
} from "@/lib/files/table";
import { firstNotes, fullestSheet, type Sheet } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";
import { type HeadingKind, headingKind, isSummary } from "./register-headings";

// Anyone with a class's code can read its names, so a register's ids, addresses and marks must stay out of them.

/** A pupil's name is their `name` columns, and then their `surname` ones. */
export type NameUse = Extract<ColumnUse, "name" | "surname">;

/** `notes` names each row and column left out. */
export type ReadNames = { names: string[]; notes: Phrase[] };

type Cut = { separator: string; rows: Row[]; headings?: Row };

const LATEST_HEADINGS = 30;
/** Far more than a class, and few enough to read at once. */
const MOST_ROWS = 2000;
const tooMany = {
  table: null,
  result: fail("invalid_input", "files.tooManyRows", { values: { max: MOST_ROWS }, field: "names" }),
};

const LONGEST_CELL = 300;
const COMMA = /[,;،؛，、；]/;
const LIST_MARK = /^(\p{Nd}+\s*[.):\t]|\p{Nd}+ +(?:[-–] )?|[-*•])\s*(?=\S)/u;
/** An address, a date, an id or a phone number, with any brackets around it. */
const PRIVATE =
  /[<([]?(?:[^\s<([,;]+@[^\s,;]+|\d{1,4}[./-]\d\d?[./-]\d{1,4}|(?:\bid:? ?|[#+])?\b[a-z]{0,8}\d{3}(?:[ -]*\d|-[a-z]+\d)*\w*)[>)\]]?/gi;
/** "Ada - 7B" or "Ada (12)". */
const FORM = / (?:[-–] |\()\d{1,2}[a-z%]?\)?\s*$/i;
const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;
const NOT_A_NAME = new RegExp(
  `^(?:.|${anyOf("male female boy girl yes no true false present absent active inactive enrolled student pupil")})$`,
  "u",
);

function isNameLike(cell: string): boolean {
  return (
    /\p{L}/u.test(cell) &&
    !/[\d@_/:]/.test(cell) &&
    (/\p{sc=Han}/u.test(cell) || !NOT_A_NAME.test(wordsIn(cell).join("")))
  );
}

function kindsOf(row: Row | undefined): (HeadingKind | null)[] {
  return row?.cells.map(headingKind) ?? [];
}

/** In any language, headings are words above columns of numbers or addresses. */
function wordsOverData(rows: Row[]): Row | undefined {
  const [first, ...body] = rows.filter(({ cells }) => cells.filter(isFilled).length > 1);
  const data = columnsOf(body).flatMap((cells, at) =>
    cells.length > 0 && cells.every((cell) => /[\d@]/.test(cell)) ? at : [],
  );
  const titles = data.map((at) => first?.cells[at]?.trim() ?? "");
  return titles.length > 0 && titles.every((title) => /^[^\d@]+$/.test(title) && !/^(?:absent|n\/a|-+)$/i.test(title))
    ? first
    : undefined;
}

/** The row that names the most columns, among them the names'. "Name:, 7B" above it is part of a title. */
function findHeadings(rows: Row[]): Row | undefined {
  const scored = rows.slice(0, LATEST_HEADINGS).map((row, at) => {
    const kinds = kindsOf(row).filter((kind) => kind !== null);
    const hasName = kinds.some((kind) => kind !== "other");
    const isData = row.cells.some((cell) => /\S@\S|^\s*\d+\s*$/.test(cell)) && kinds.length < 2;
    const counts = hasName
      ? !isData
      : kinds.length > 1 || (kinds.length > 0 && at === 0 && row.cells.length > 1 && !/\d/.test(row.raw));
    return { row, score: counts ? kinds.length + (hasName ? 100 : 0) : 0 };
  });
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.row ?? wordsOverData(rows);
}

/** Null for a plain list, in which a comma parts two pupils or the two halves of a name. */
function cutRegister(text: string, chosen?: string): Cut | null {
  const separators = chosen === undefined ? SHEET_SEPARATORS.filter((each) => text.includes(each)) : [chosen];
  const cuts = separators.map((separator): Cut => {
    const rows = typedRows(text, separator).filter((row) => !isRule(row));
    return { separator, rows, headings: findHeadings(rows) };
  });
  const hasColumns = ({ separator, rows }: Cut): boolean => {
    const wide = rows.filter(({ cells }) => cells.length > 1);
    const holdsData = (cells: string[]): boolean =>
      cells.length > 0 && share(cells, (cell) => isNameLike(bareName(cell))) < 0.4;
    const isList = wide.length === 1 && (wide[0]?.cells.filter((cell) => isNameLike(bareName(cell))).length ?? 0) > 2;
    return wide.length * 2 >= rows.length && (/[\t|]/.test(separator) || (!isList && columnsOf(wide).some(holdsData)));
  };
  const widthOf = ({ headings }: Cut): number => headings?.cells.length ?? 0;
  const [headed] = cuts.filter((cut) => widthOf(cut) > 1).sort((a, b) => widthOf(b) - widthOf(a));
  return headed ?? cuts.find((cut) => chosen !== undefined || hasColumns(cut)) ?? null;
}

/** A row for each name. Where most lines have one comma, it is part of a name, as in a register's "Lovelace, Ada". */
function cutList(text: string): Cut {
  const lines = typedRows(text.replace(/^("[^"\n]*")[,;]+$/gm, "$1"), "");
  const partsOf = (line: string, mark: RegExp): string[] =>
    line
      .split(mark)
      .map((part) => part.trim())
      .filter(isFilled);
  const commas = (line: string): number => partsOf(line, COMMA).filter((part) => !SUFFIX.test(part)).length - 1;
  const texts = lines.map(({ cells }) => cells.join());
  const isRegister =
    lines.length > 1 && (texts.every((line) => commas(line) <= 1) || share(texts, (line) => commas(line) === 1) > 0.6);
  const rows = lines.flatMap((row, at) => {
    const line = texts[at] ?? "";
    // A mail program lists people as "Okon, Mira; Brandt, Teo".
    const people = partsOf(line, /;/);
    const isPeople = people.length > 1 && people.every((person) => commas(person) === 1);
    const names = isPeople ? people : isRegister ? [partsOf(line, COMMA).join(", ")] : partsOf(line, COMMA);
    return names.map((name) => ({ ...row, cells: [name] }));
  });
  return { separator: "", rows, headings: findHeadings(rows.slice(0, 5)) };
}

function usesByHeadings(kinds: (HeadingKind | null)[]): (NameUse | null)[] {
  const [first, whole] = [kinds.indexOf("first"), kinds.indexOf("name")];
  const name = [first, whole, kinds.indexOf("pupil")].find((at) => at >= 0);
  const isFull = first < 0 && kinds.includes("full");
  // In "Name, Vorname" and "Nom, Prénom", the plain word means the surname.
  const isWhole = first >= 0 && !kinds.includes("last") && whole < 0 && kinds.includes("full");
  return kinds.map((kind, at) => {
    if (isFull || isWhole) return at === kinds.indexOf("full") ? "name" : null;
    if (at === name) return "name";
    return kind === "last" || (at === whole && !kinds.includes("last")) ? "surname" : null;
  });
}

/** The first column of names, and the next too if they look like two halves. A class or a house repeats itself. */
function usesByContent(body: Row[], kinds: (HeadingKind | null)[]): (NameUse | null)[] {
  const columns = columnsOf(body);
  const holdsNames = (at: number): boolean => {
    const cells = columns[at] ?? [];
    const repeats = cells.length > 2 && new Set(cells).size * 2 <= cells.length;
    return (
      kinds[at] !== "other" &&
      !repeats &&
      cells.length * 2 >= body.length &&
      share(cells, (cell) => isNameLike(bareName(cell)) && !/^\S*\d/.test(cell)) > 0.6
    );
  };
  const first = columns.length === 1 ? 0 : columns.findIndex((_, at) => holdsNames(at));
  const isWhole = share(columns[first] ?? [], (cell) => /\S\s+\S/.test(bareName(cell))) > 0.6;
  return columns.map((_, at) => {
    if (at === first) return "name";
    return first >= 0 && at === first + 1 && !isWhole && holdsNames(at) ? "surname" : null;
  });
}

/** The row after the headings, or else the first that isn't a title such as "Class 7B". */
function firstNameRow({ rows, headings }: Cut): number {
  if (headings) return headings.number + 1;
  const isWide = ({ cells }: Row): boolean => cells.filter(isFilled).length > 1;
  const isTitle = ({ cells }: Row): boolean =>
    /:$|^#|\d|\b(?:class|list|roster|register)\b/i.test(bareName(cells.join(" ")));
  const fits =
    share(rows, isWide) > 0.5 ? isWide : share(rows, isTitle) <= 0.5 ? (row: Row) => !isTitle(row) : () => true;
  return rows.find(fits)?.number ?? 1;
}

function bareName(cell: string): string {
  const name = cell.slice(0, LONGEST_CELL).trim().replace(LIST_MARK, "").replace(PRIVATE, " ").replace(FORM, "");
  return name
    .replace(/\s+/g, " ")
    .replace(/^[\s,;:–-]+|[\s,;–-]+$/g, "")
    .replace(/^"(.*)"$/, "$1");
}

function nameIn(table: Table<NameUse>, row: Row): string {
  const [name = "", surname = ""] = (["name", "surname"] as const).map((use) =>
    cellsFor(table, row, use).map(bareName).filter(isFilled).join(" "),
  );
  // Chinese and Korean names are one word, with the surname first.
  return /^[\p{sc=Han}\p{sc=Hang}]+$/u.test(surname + name) ? surname + name : `${name} ${surname}`.trim();
}

function namesIn(table: Table<NameUse>, headings: Row | undefined, notes: Phrase[]): Result<ReadNames> {
  const names: string[] = [];
  for (const row of table.rows.filter((each) => each !== headings || each.number >= table.firstRow)) {
    const name = nameIn(table, row);
    const isRepeat = row !== headings && row.cells.join() === headings?.cells.join();
    const isNumber = table.uses.length > 1 && !/\p{L}/u.test(name);
    if (row.number < table.firstRow || name === "" || isRepeat || isNumber || isSummary(name))
      notes.push(inRow(row.number, rowLeftOut(row.cells)));
    else if (name.includes("\ufffd")) {
      const { key, values } = inRow(row.number, { key: "files.notUnicode" });
      return fail("invalid_input", key, { values, field: "names" });
    } else names.push(name);
  }
  return names.length > 0
    ? ok({ names, notes: firstNotes(notes) })
    : fail("invalid_input", "files.noNames", { field: "names" });
}

/** Reads pupils' names from a typed list or a school's register. */
export function importNames(given: string, choices: ChosenLayout<NameUse> = {}): Imported<ReadNames, NameUse> {
  const text = tidyLines(given).normalize("NFC");
  if ((text.match(/\S.*/g)?.length ?? 0) > MOST_ROWS) return tooMany;
  const cut = cutRegister(text, choices.separator) ?? cutList(text);
  if (cut.rows.length > MOST_ROWS) return tooMany;
  const { separator, rows, headings } = cut;
  const firstRow = choices.firstRow ?? firstNameRow(cut);
  const kinds = kindsOf(headings);
  const headed = usesByHeadings(kinds);
  const guessed = headed.some(Boolean)
    ? headed
    : usesByContent(
        rows.filter(({ number }) => number >= firstRow),
        kinds,
      );
  const table = { separator, rows, firstRow, uses: choices.uses ?? guessed };
  return { table, result: namesIn(table, headings, choices.uses ? [] : columnsLeftOut(table, headings)) };
}

export function readNames(text: string): Result<ReadNames> {
  return importNames(text).result;
}

/** The sheet of a workbook to begin with: one with a register's headings before one without. */
export function namesSheet(sheets: readonly Sheet[]): Sheet {
  return fullestSheet(sheets, (text) => findHeadings(typedRows(text, "\t")) !== undefined);
}
