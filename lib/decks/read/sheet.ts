import { type Row, rowsOf } from "@/lib/files/rows";
import { excerpt } from "@/lib/files/text";
import { labelOf, mayBeCard, type Role, rolesOf } from "./headings";
import { choiceCard, isFilled, leftOut, positionsIn, type Reading } from "./reading";

// A sheet with headings: Kahoot's, Blooket's, our own export, or plain questions and answers.

/** `places` is what each choice's heading calls it, from 0: a key of "2" is "Answer 2", wherever that column stands. */
type Sheet = { places: (number | undefined)[]; header: Row; roles: (Role | null)[]; above: Row[]; body: Row[] };

const DELIMITERS = ["\t", ",", ";", "|"];
const LATEST_HEADER = 40;
/** Each row is read against every heading, so a file of thousands would keep the reader busy. */
const MOST_COLUMNS = 60;
/** Further down a word list, "question, answer" is a card. */
const MOST_PAIRS_ABOVE = 3;

function findSheet(rows: Row[]): Sheet | null {
  let pairs = 0;
  for (const [at, row] of rows.slice(0, LATEST_HEADER).entries()) {
    const header = { ...row, cells: row.cells.slice(0, MOST_COLUMNS) };
    const roles = rolesOf(header.cells);
    const answers = roles.filter((role) => role === "right" || role === "wrong" || role === "choice").length;
    const least = (pairs > MOST_PAIRS_ABOVE ? 2 : 1) + (roles.includes("prompt") ? 0 : 2);
    if (answers >= least && (roles.includes("prompt") || roles.includes("right"))) {
      const titles = header.cells.filter((_, column) => roles[column] === "choice");
      const places = titles.map((title) => positionsIn(labelOf(title))?.[0]);
      return { places, header, roles, above: rows.slice(0, at), body: rows.slice(at + 1) };
    }
    pairs += Number(header.cells.filter(isFilled).length > 1);
  }
  return null;
}

function cellsOf({ roles }: Sheet, { cells }: Row, wanted: Role): string[] {
  // An apostrophe before a sign is how an export keeps a spreadsheet from seeing a formula.
  return roles.flatMap((role, at) => (role === wanted ? (cells[at] ?? "").trim().replace(/^'(?='*[=+\-@])/, "") : []));
}

/** Beside choices, the key gives a place or repeats the right choice. */
function readKey(sheet: Sheet, row: Row): { key: string; byPlace: number[] | null; byText: number[] | null } {
  const key = cellsOf(sheet, row, "right").filter(isFilled).join(",");
  const choices = cellsOf(sheet, row, "choice");
  const exact = choices.indexOf(key);
  const at = exact >= 0 ? exact : choices.findIndex((choice) => choice.toLowerCase() === key.toLowerCase());
  return {
    key,
    byPlace: positionsIn(key)?.map((place) => sheet.places.indexOf(place)) ?? null,
    byText: key !== "" && at >= 0 ? [at] : null,
  };
}

/** A key of "2" among the choices 1, 2 and 4 could be either. The headings, then the other rows, say which. */
function keysAreText(sheet: Sheet): boolean {
  if (cellsOf(sheet, sheet.header, "right").some((title) => title.includes("(s)"))) return false;
  const keyed = sheet.body.map((row) => readKey(sheet, row)).filter(({ key }) => key !== "");
  const areLettered = cellsOf(sheet, sheet.header, "choice").every((title) => !/\d/.test(title));
  const fitsPlaces = keyed.every(
    ({ key, byPlace }) => byPlace?.every((at) => at >= 0) && areLettered !== /\d/.test(key),
  );
  return !fitsPlaces && keyed.every(({ byText }) => byText);
}

function readRow(sheet: Sheet, row: Row, asText: boolean): Reading {
  const { number } = row;
  if (row.torn) return { row: number, problem: { key: "files.torn" } };
  const [prompt = ""] = cellsOf(sheet, row, "prompt");
  const [right = [], wrong = [], choices = []] = (["right", "wrong", "choice"] as const).map((role) =>
    cellsOf(sheet, row, role),
  );
  if (![prompt, ...right, ...wrong, ...choices].some(isFilled) || /^[\s|:-]*$/.test(row.raw)) return { row: number };
  if (row.cells.join() === sheet.header.cells.join()) return leftOut(number, row.cells);
  const stray = row.cells.slice(sheet.roles.length).find(isFilled);
  if (stray) return { row: number, problem: { key: "files.noHeading", values: { text: excerpt(stray) } } };
  if (!choices.some(isFilled)) return { row: number, card: { prompt, right, wrong } };

  const { key, byPlace, byText } = readKey(sheet, row);
  const reading = choiceCard(number, prompt, choices, key, asText ? byText : (byPlace ?? byText));
  const isUnsure = !asText && byPlace && byText && byPlace.join() !== byText.join();
  if (!reading.card || !isUnsure) return reading;
  return { ...reading, note: { key: "deckFailures.read.byPlace", values: { key, answer: reading.card.right } } };
}

function unusedColumns({ header, roles, body }: Sheet): Reading[] {
  return header.cells.flatMap((title, at) => {
    const isUnused = roles[at] === null || (roles[at] === "prompt" && roles.indexOf("prompt") < at);
    // Kahoot numbers its rows under no heading.
    const sample = body
      .map(({ cells }) => cells[at] ?? "")
      .find((cell) => /[^\d\s:-]/.test(cell) || (isFilled(title) && isFilled(cell)));
    if (!isUnused || !sample) return [];
    return { row: header.number, note: { key: "files.column", values: { title: excerpt(title.trim() || sample) } } };
  });
}

/** Null when the text has no row of headings. */
export function readSheet(text: string): Reading[] | null {
  const sheet = DELIMITERS.filter((delimiter) => text.includes(delimiter))
    .map((delimiter) => findSheet(rowsOf(text, delimiter)))
    .find((found) => found !== null);
  if (!sheet) return null;
  if (!sheet.roles.includes("right"))
    return [{ row: sheet.header.number, problem: { key: "deckFailures.read.noKeyColumn" } }];
  if (!sheet.roles.includes("prompt"))
    return [{ row: sheet.header.number, problem: { key: "deckFailures.read.noPromptColumn" } }];
  const asText = keysAreText(sheet);
  return [
    ...sheet.above.map(({ number, cells }) => leftOut(number, cells)),
    ...(mayBeCard(sheet.header.cells) ? [leftOut(sheet.header.number, sheet.header.cells)] : []),
    ...unusedColumns(sheet),
    ...sheet.body.map((row) => readRow(sheet, row, asText)),
  ];
}
