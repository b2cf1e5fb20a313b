import { type Row, rowsOf } from "@/lib/files/rows";
import { namesTwoLanguages, roleOf } from "./headings";
import { isFilled, leftOut, type Reading } from "./reading";

// Lines without headings: a term and its definition, as Quizlet exports them, or a prompt alone.

/** The likeliest first. A program writes no space after a comma, and a person does. */
const SEPARATORS: [delimiter: string, sign: RegExp][] = [
  ["\t", /\t/],
  [";", /;(?! )/],
  [",", /,(?! )/],
  ["|", /\|/],
  [" = ", / = /],
  [" - ", / - /],
  [" – ", / – /],
  [" — ", / — /],
  [";", /; /],
  [": ", /: /],
  [",", /, /],
  ["：", /：/],
  ["，", /，/],
  ["،", /،/],
  ["=", /=/],
];

const ANSWER_TITLE = /^ ?(Answer|Definition|Translation)s?$/;
const LIST_NUMBER = /^ *(\d+)[.)] +(?=[^\s=:|–—-])/;
const BULLET = /^ *(?:•\s*|[-*] +(?=\D))/;
const QUESTION_END = /(?<=[?？؟]) +(?=[^\s?？؟][^?？؟]*$)/;
const SENTENCE_END = /[.?!…。？！؟।]["”»]?$/;

/** In "If you won, what would you do?" and "Describe 1,000 years in a word." the mark belongs to the sentence. */
function separates(line: string, [delimiter, sign]: (typeof SEPARATORS)[number]): boolean {
  const at = line.search(sign);
  if (at < 0) return false;
  const [left, right] = [line.slice(0, at), line.slice(at + delimiter.length)];
  const isProse = /[,;]/.test(delimiter)
    ? /^( |\d{3}\b)/.test(right)
    : /[：，،]/.test(delimiter) || (delimiter === ": " && right.endsWith("?"));
  return !(isProse && SENTENCE_END.test(right.trim()) && !SENTENCE_END.test(left.trim()));
}

/** The one that parts the most lines, if that is half of them. No sentence holds a tab, so any tab will do. */
function delimiterOf(text: string): string {
  const lines = text.split("\n").filter(isFilled);
  const counts = SEPARATORS.map((separator) => lines.filter((line) => separates(line, separator)).length);
  const most = Math.max(...counts);
  if (most * 2 < lines.length || (counts[0] ?? 0) * 2 >= most) return "\t";
  return SEPARATORS[counts.indexOf(most)]?.[0] ?? "\t";
}

/** A sheet may start in any column, and may number its rows. */
function withoutMargin(rows: Row[]): Row[] {
  const pairs = rows.filter(({ cells }) => cells.filter(isFilled).length > 1);
  const isNumbered = ({ cells: [first, ...rest] }: Row, at: number): boolean =>
    Number(first) === at + 1 && rest.filter(isFilled).length > 1;
  if (pairs.length > 1 && pairs.every(isNumbered) && pairs.every(({ cells }) => /\D/.test(cells[1] ?? ""))) {
    return rows.map((row) => (pairs.includes(row) ? { ...row, cells: row.cells.slice(1) } : row));
  }
  const margin = pairs.reduce((least, { cells }) => Math.min(least, cells.findIndex(isFilled)), Infinity);
  return rows.map((row) => ({ ...row, cells: row.cells.slice(Math.min(margin, row.cells.findIndex(isFilled))) }));
}

function filledRows(text: string, delimiter: string): Row[] {
  // A spreadsheet quotes its cells. Quizlet doesn't, so a quotation mark may simply be part of a term.
  const quoted = rowsOf(text, delimiter);
  const rows = quoted.some(({ torn }) => torn) ? rowsOf(text, delimiter, { quotes: false }) : quoted;
  return withoutMargin(rows.filter(({ cells }) => cells.some(isFilled)));
}

/** Cards are shuffled, so a list's own numbers or bullets mean nothing. "- 3 + 4" is arithmetic. */
function withoutListMarks(text: string): string {
  const lines = text.split("\n").filter(isFilled);
  const isNumbered = lines.every((line, at) => Number(LIST_NUMBER.exec(line)?.[1]) === at + 1);
  const mark = isNumbered ? LIST_NUMBER : lines.every((line) => BULLET.test(line)) && BULLET;
  return mark && lines.length > 1 ? text.replace(/^.+/gm, (line) => line.replace(mark, "")) : text;
}

/** In "Capital of Peru? Lima" only the question mark parts the two, and a prompt would show its answer. */
function withAnswersApart(text: string): string {
  const lines = text.split("\n").filter(isFilled);
  const hasAnswer = (line: string): boolean => QUESTION_END.test(line) && !/[.?!)]\s*$|\t/.test(line);
  return lines.length > 1 && lines.every(hasAnswer)
    ? text.replace(/^.+/gm, (line) => line.replace(QUESTION_END, "\t"))
    : text;
}

export function readPairs(given: string): Reading[] {
  // Quizlet can also put a semicolon between cards, all on one line.
  const parts = given.trim().split(";").filter(isFilled);
  const isOneLine = !given.trim().includes("\n") && parts.length > 1 && parts.every((part) => /\t|,\S/.test(part));
  const text = withoutListMarks(isOneLine ? parts.join("\n") : given);
  const delimiter = delimiterOf(text);
  const rows = filledRows(delimiter === "\t" ? withAnswersApart(text) : text, delimiter);
  const firstPair = rows.findIndex(({ cells }) => cells.filter(isFilled).length > 1);

  return rows.map(({ number: row, cells }, at): Reading => {
    const [prompt = "", ...rest] = cells.slice(0, cells.findLastIndex(isFilled) + 1);
    const isTitle = at < firstPair && !SENTENCE_END.test(prompt.trim());
    const isHeading =
      at === Math.max(0, firstPair) &&
      (rest.length === 0
        ? roleOf(prompt) === "prompt"
        : namesTwoLanguages([prompt, ...rest]) || ANSWER_TITLE.test(rest.join()));
    if (isTitle || isHeading) return leftOut(row, cells);
    const card = { prompt, right: [rest.join(delimiter)], wrong: [] };
    const hasColumns =
      delimiter === "\t"
        ? rest.filter(isFilled).length > 1
        : /[,;|]/.test(delimiter) && rest.slice(1).some((cell) => /^\S/.test(cell));
    return hasColumns ? { row, card, note: { key: "deckFailures.read.oneAnswer" } } : { row, card };
  });
}
