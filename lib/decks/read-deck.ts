import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import {
  type ChosenLayout,
  columnsLeftOut,
  columnsOf,
  type Imported,
  inRow,
  isFilled,
  type Row,
  rowsOf,
  SHEET_SEPARATORS,
  tidyLines,
  typedRows,
} from "@/lib/files/table";
import { firstNotes, fullestSheet, type Sheet } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";
import { cardProblem, tidyCard } from "./check-cards";
import { type Card, kindOfCard } from "./deck";
import { cutAnki } from "./read/anki";
import { type DeckTable, readCards } from "./read/cards";
import { findHeadings, guessUses } from "./read/columns";
import { readGift } from "./read/gift";
import { headingsOf } from "./read/headings";
import { cutList, guessSeparator, tidyList } from "./read/lines";
import { readQuiz } from "./read/quiz";
import { type DeckUse, type ReadRow, SENTENCE_END } from "./read/reading";

/** `notes` names each guess and each row or column left out. */
export type ReadDeck = { deck: { cards: Card[] }; notes: Phrase[] };

type Cut = { separator: string; rows: Row[]; headings?: Row; uses?: (DeckUse | null)[] };

/** Room for every card of the largest deck to have a line for each answer. */
const MOST_LINES = limits.cards * (limits.card.answers + 4);

const tooMany: Phrase = { key: "deckFailures.tooManyCards", values: { max: limits.cards } };

function refusal({ key, values }: Phrase): Failure {
  return fail("invalid_deck", key, { values, field: "cards" });
}

/** Text that would only turn into nonsense cards. */
function problemWith(text: string): Phrase | null {
  if (text.split("\n").filter((line) => /[^\s,;]/.test(line)).length > MOST_LINES) return tooMany;
  if (/^\s*(?:\[\s*)?[{[]\s*"/.test(text)) return { key: "deckFailures.read.json" };
  if (/^\s*<(?:\?xml|!doctype|html|quiz)\b/i.test(text)) return { key: "deckFailures.read.markup" };
  const lines = text.split("\n").filter(isFilled);
  const links = lines.filter((line) =>
    /(?:^|^[^\t]* )(?:https?:\/\/|www\.)\S+\s*$|^[\w.-]+\.(?:com|it|org|net)\/\S+\s*$/i.test(line.slice(0, 500)),
  );
  return links.length > 0 && links.length * 2 >= lines.length ? { key: "deckFailures.read.link" } : null;
}

/** A sheet whose headings show its separator. */
function cutSheet(text: string, chosen?: string): Cut | null {
  const cuts = SHEET_SEPARATORS.filter((each) => (chosen ?? each) === each && text.includes(each)).flatMap(
    (separator) => {
      const rows = /[,;]/.test(separator) ? rowsOf(text, separator) : typedRows(text, separator);
      const headings = findHeadings(rows);
      const width = headings?.cells.filter(isFilled).length ?? 0;
      // Under two headings, an unquoted "summer, the season" is still one answer.
      const isOneAnswer = ({ cells: [, answer = "", ...more] }: Row): boolean =>
        headings?.cells.length === 2 &&
        separator !== "\t" &&
        !answer.startsWith(" ") &&
        more.length > 0 &&
        more.every((cell) => cell.startsWith(" "));
      const joined = rows.map((row) =>
        isOneAnswer(row) ? { ...row, cells: [row.cells[0] ?? "", row.cells.slice(1).join(separator)] } : row,
      );
      return width > 1 ? [{ separator, rows: joined, headings, width }] : [];
    },
  );
  return cuts.sort((a, b) => b.width - a.width)[0] ?? null;
}

function cutLines(given: string, chosen?: string): Cut {
  const text = tidyList(given);
  const separator = chosen ?? guessSeparator(text);
  const rows = cutList(text, separator);
  return { separator, rows, headings: findHeadings(rows) };
}

/** The row after the headings and Quizizz's row of advice, or else the first that isn't a title. */
function firstCardRow({ rows, headings }: Cut): number {
  if (headings) {
    const next = rows[rows.indexOf(headings) + 1];
    const isAdvice = next && next.cells.filter((cell) => /\((?:required|optional)/i.test(cell)).length > 1;
    return (isAdvice ? next : headings).number + 1;
  }
  const firstPair = rows.findIndex(({ cells }) => cells.filter(isFilled).length > 1);
  const first = rows.find(({ cells }, at) => at >= firstPair || SENTENCE_END.test(cells.join("").trim()));
  return first?.number ?? 1;
}

function tableOf(cut: Cut, choices: ChosenLayout<DeckUse>): DeckTable {
  const { separator, rows } = cut;
  const firstRow = choices.firstRow ?? firstCardRow(cut);
  const body = rows.filter(({ number }) => number >= firstRow);
  const headings = cut.headings && cut.headings.number < firstRow ? cut.headings : undefined;
  return { separator, rows, firstRow, headings, uses: choices.uses ?? cut.uses ?? guessUses(body, headings) };
}

/** What the columns lack. Without an answer column the cards are open prompts, if there is no sign of answers. */
function problemWithColumns({ uses, rows, firstRow, headings }: DeckTable, isChosen: boolean): Phrase | null {
  const columns = columnsOf(rows.filter(({ number }) => number >= firstRow));
  if (columns.length === 0) return null;
  if (!uses.includes("question")) return { key: "deckFailures.read.noPromptColumn" };
  if (uses.includes("right")) return null;
  if (uses.includes("choice") || uses.includes("wrong")) return { key: "deckFailures.read.noKeyColumn" };
  const kinds = headingsOf(headings?.cells ?? []).map(({ kind }) => kind);
  const isAside = (at: number): boolean =>
    kinds.includes("question") && (kinds[at] === "aside" || kinds[at] === "type");
  const mayHoldAnswers = columns.some((cells, at) => cells.length > 0 && !uses[at] && !isAside(at));
  return mayHoldAnswers && !isChosen ? { key: "deckFailures.read.whichColumns" } : null;
}

/** The first unreadable row stops it. */
function deckOf(readings: ReadRow[], notes: Phrase[] = []): Result<ReadDeck> {
  const cards: Card[] = [];
  const hasAnswers = readings.some(({ card }) => card && kindOfCard(tidyCard(card)) !== "open");
  for (const { row, note, ...reading } of readings) {
    const card = reading.card && tidyCard(reading.card);
    const problem = reading.problem ?? (card && cardProblem(card));
    if (problem) return refusal(inRow(row, problem));
    if (note) notes.push(inRow(row, note));
    if (!card) continue;
    if (JSON.stringify(card).includes("\ufffd")) return refusal(inRow(row, { key: "files.notUnicode" }));
    if (cards.push(card) > limits.cards) return refusal(inRow(row, tooMany));
    if (hasAnswers && kindOfCard(card) === "open") notes.push(inRow(row, { key: "deckFailures.read.openPrompt" }));
  }
  if (cards.length === 0) return refusal({ key: "deckFailures.read.empty" });
  return ok({ deck: { cards }, notes: firstNotes(notes) });
}

/** Reads GIFT or a typed quiz by its marks, and anything else as a table. A chosen separator always makes a table. */
export function importDeck(given: string, choices: ChosenLayout<DeckUse> = {}): Imported<ReadDeck, DeckUse> {
  const text = tidyLines(given);
  const { separator } = choices;
  const unfit = problemWith(text);
  if (unfit) return { table: null, result: refusal(unfit) };
  const sheet =
    (text.trimStart().startsWith("#") ? cutAnki(text, separator) : null) ??
    cutSheet(text, separator) ??
    cutAnki(text, separator);
  const quiz = sheet || separator !== undefined ? null : (readGift(text) ?? readQuiz(text));
  if (quiz) return { table: null, result: deckOf(quiz) };

  const cut = sheet ?? cutLines(text, separator);
  if (cut.rows.length > MOST_LINES) return { table: null, result: refusal(tooMany) };
  const table = tableOf(cut, choices);
  const problem = problemWithColumns(table, choices.uses !== undefined);
  if (problem) return { table, result: refusal(problem) };
  return { table, result: deckOf(readCards(table), choices.uses ? [] : columnsLeftOut(table, table.headings)) };
}

export function readDeck(text: string): Result<ReadDeck> {
  return importDeck(text).result;
}

/** The sheet of a workbook to begin with: one with a deck's headings before one without. */
export function deckSheet(sheets: readonly Sheet[]): Sheet {
  return fullestSheet(sheets, (text) => cutSheet(text, "\t") !== null);
}
