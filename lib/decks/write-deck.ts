import Papa from "papaparse";
import type { Card } from "./deck";

/** A spreadsheet runs a cell that begins with one of these. Papa puts an apostrophe first, and import takes it off. */
const FORMULA = /^'*[=+\-@]/;

/** With a byte-order mark, without which Excel would misread every accent. */
export function deckToCsv(cards: readonly Card[]): string {
  const places = (side: "right" | "wrong", least: number): number[] => [
    ...Array(Math.max(least, ...cards.map((card) => card[side].length))).keys(),
  ];
  const [rights, wrongs] = [places("right", 1), places("wrong", 0)];
  const rows = [
    ["Question", ...rights.map((at) => `Right answer ${at + 1}`), ...wrongs.map((at) => `Wrong answer ${at + 1}`)],
    ...cards.map(({ prompt, right, wrong }) => [
      prompt,
      ...rights.map((at) => right[at] ?? ""),
      ...wrongs.map((at) => wrong[at] ?? ""),
    ]),
  ];
  // Every cell is quoted, or a spreadsheet that parts cells at semicolons could find a formula inside one.
  return `\ufeff${Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA })}\r\n`;
}
