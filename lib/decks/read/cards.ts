import { withoutFormulaGuard } from "@/lib/files/csv";
import { cellsFor, isFilled, isRule, type Row, type Table } from "@/lib/files/table";
import { excerpt } from "@/lib/files/text";
import { headingsOf, headingWords, kindOf } from "./headings";
import {
  choiceCard,
  choiceNamed,
  type DeckUse,
  leftOut,
  placeOf,
  placesIn,
  type ReadRow,
  SENTENCE_END,
} from "./reading";

// From a table's rows to cards, once each column has its use.

/** `headings` is the row that heads the columns, if one does. */
export type DeckTable = Table<DeckUse> & { headings: Row | undefined };

type Key = { key: string; choices: string[]; byPlace: number[] | null; byText: number[] | null };

const LETTERED = /^\(?([a-l])[.):] +/i;

function cellsOf(table: DeckTable, row: Row, use: DeckUse): string[] {
  // An apostrophe before a sign is how an export keeps a spreadsheet from seeing a formula.
  return cellsFor(table, row, use).map(withoutFormulaGuard);
}

/** What each choice's heading calls it, from 0: a key of "2" means "Answer 2", wherever that column stands. */
function placesOfChoices(table: DeckTable): number[] | null {
  const titles = table.headings ? cellsFor(table, table.headings, "choice") : [];
  const places = titles.map((title) => placeOf(/\d+$|.$/.exec(headingWords(title).join(""))?.[0] ?? ""));
  return places.length > 1 && !places.includes(-1) ? places : null;
}

/** Beside choices, the right answer gives a place or repeats the right choice. */
function keyOf(table: DeckTable, row: Row, places: number[] | null): Key {
  const key = cellsOf(table, row, "right").filter(isFilled).join(",");
  const cells = cellsOf(table, row, "choice");
  const given = cells.length === 1 ? (cells[0] ?? "").split(/[|;\n]/).map((choice) => choice.trim()) : cells;
  const areLettered = given.every((choice, at) => !choice || placeOf(LETTERED.exec(choice)?.[1] ?? "") === at);
  const choices = areLettered ? given.map((choice) => choice.replace(LETTERED, "")) : given;
  const words = headingWords(key);
  // "Option B" and "B) Whale" are places too.
  const isTitle = kindOf(words) === "choice" && words.join("").length > 1;
  const label = isTitle
    ? words.join("").slice(-1)
    : choiceNamed(key.replace(LETTERED, ""), choices) && LETTERED.exec(key)?.[1];
  const byPlace = placesIn(label || key)?.map((place) => (places ? places.indexOf(place) : place)) ?? null;
  return { key, choices, byPlace, byText: choiceNamed(key, choices) };
}

/** A key of "2" among the choices 1, 2 and 4 could be either. The headings, then the other rows, say which. */
function keysAreText(table: DeckTable, keys: Key[]): boolean {
  const titles = (use: DeckUse): string[] => (table.headings ? cellsFor(table, table.headings, use) : []);
  if (titles("right").some((title) => /\(s\)/i.test(title))) return false;
  const keyed = keys.filter(({ key, choices }) => key !== "" && choices.some(isFilled));
  const areLettered = titles("choice").every((title) => !/\d/.test(title));
  const fitsPlaces = keyed.every(
    ({ key, choices, byPlace }) => byPlace?.every((at) => choices[at]) && areLettered !== /\d/.test(key),
  );
  return !fitsPlaces && keyed.every(({ byText }) => byText);
}

function readChoices(row: number, prompt: string, type: string, given: Key, asText: boolean): ReadRow {
  const { key, choices, byPlace, byText } = given;
  // Quizizz lists a fill-in's answers as its options, and a poll has no right one.
  if (/fill|blank/i.test(type) && key === "") return { row, card: { prompt, right: choices, wrong: [] } };
  if (/poll|survey/i.test(type) && key === "") return leftOut(row, [prompt]);
  const reading = choiceCard(row, prompt, choices, key, asText ? byText : (byPlace ?? byText));
  const isUnsure = !asText && byPlace && byText && byPlace.join() !== byText.join();
  if (!reading.card || !isUnsure) return reading;
  return { ...reading, note: { key: "deckFailures.read.byPlace", values: { key, answer: reading.card.right } } };
}

/** "Unit 2" or "Animals:" in the middle of a word list. */
function isSectionTitle(text: string, row: Row, above: Row | undefined): boolean {
  const standsApart = above !== undefined && row.number > above.number + 1;
  return !SENTENCE_END.test(text) && (standsApart || /^#|^\/\/|:$|^\p{L}+ \d+\b|^\p{Lu}{4,}$/u.test(text));
}

export function readCards(table: DeckTable): ReadRow[] {
  const { headings, firstRow, uses } = table;
  const rows = table.rows.filter((row) => !isRule(row));
  const body = rows.filter(({ number }) => number >= firstRow);
  const kinds = headingsOf(headings?.cells ?? []).map(({ kind }) => kind);
  const isQuiz = kinds.includes("question");
  const places = placesOfChoices(table);
  const keys = body.map((row) => keyOf(table, row, places));
  const asText = keysAreText(table, keys);

  function readRow(row: Row, at: number): ReadRow {
    const { number, cells } = row;
    if (row.torn) return { row: number, problem: { key: "files.torn" } };
    if (cells.join() === headings?.cells.join()) return leftOut(number, cells);
    const prompt = cellsOf(table, row, "question").filter(isFilled).join(" ");
    const [right, wrong] = [cellsOf(table, row, "right"), cellsOf(table, row, "wrong")];
    const hasChoices = cellsOf(table, row, "choice").some(isFilled);
    const hasAnswer = hasChoices || [...right, ...wrong].some(isFilled);
    if (cells.length === 0) return leftOut(number, [row.raw]);
    // A template numbers its empty rows, and gives them a time limit.
    if (!prompt && !hasAnswer)
      return leftOut(
        number,
        cells.filter((cell) => /\p{L}/u.test(cell)),
      );
    const stray = headings && cells.slice(headings.cells.length).find(isFilled);
    if (stray && !uses.slice(headings.cells.length).some(Boolean) && table.separator !== "\t") {
      return { row: number, problem: { key: "files.noHeading", values: { text: excerpt(stray) } } };
    }
    if (!hasChoices && uses.includes("choice") && /^totals?:?$/i.test(prompt)) return leftOut(number, cells);
    const key = keys[at];
    if (hasChoices && key) return readChoices(number, prompt, cells[kinds.indexOf("type")] ?? "", key, asText);
    if (!hasAnswer && !isQuiz && uses.includes("right")) {
      if (isSectionTitle(prompt, row, body[at - 1])) return leftOut(number, cells);
      if (!SENTENCE_END.test(prompt) && /\S ?[-–—=:] ?\S/.test(prompt) && cells.length === 1) {
        return { row: number, problem: { key: "deckFailures.read.notParted", values: { text: excerpt(prompt) } } };
      }
    }
    return { row: number, card: { prompt, right, wrong } };
  }

  // A word list's headings could be its first card, so they are noted too.
  const above = rows.filter((row) => row.number < firstRow && !(row === headings && isQuiz));
  return [...above.map(({ number, cells }) => leftOut(number, cells)), ...body.map(readRow)];
}
