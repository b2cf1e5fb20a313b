import type { Card } from "../deck";
import { type Role, rolesOf } from "./headings";
import { leftOut, type Reading } from "./reading";

// A question and its answers on lines of their own, each behind its label: "Q: 7 × 8", then "A: 56".

const LABELLED = /^(?:\d+[.)] *)?(\p{L}[\p{L}\p{M} ]{0,24}?) ?\d{0,3} ?[:：](.*)$/u;

function partsOf(line: string): { role: Role | null; text: string } {
  const [, label = "", text = ""] = LABELLED.exec(line) ?? [];
  return { role: rolesOf([label])[0] ?? null, text };
}

/** Null when the text isn't in this layout. */
export function readLabelled(given: string): Reading[] | null {
  const lines = given
    .split("\n")
    .map((line, at) => ({ row: at + 1, line: line.trim() }))
    .filter(({ line }) => line !== "")
    .map((each) => ({ ...each, ...partsOf(each.line) }));
  const pairs = lines.filter(({ role }, at) => role === "prompt" && lines[at + 1]?.role === "right");
  // A word list may happen to hold "question: la question" above "answer: la réponse".
  if (pairs.length === 0 || lines.filter(({ role }) => role).length * 3 < lines.length * 2) return null;

  let card: Card | undefined;
  return lines.flatMap(({ row, line, role, text }) => {
    if (role === "prompt") {
      card = { prompt: text, right: [], wrong: [] };
      return { row, card };
    }
    if (!card || (role !== "right" && role !== "wrong")) return leftOut(row, [line]);
    card[role].push(text);
    return [];
  });
}
