import { choiceCard, leftOut, positionsIn, type Reading } from "./reading";

// Moodle's Aiken format: a question, its choices as "A." or "A)", then "ANSWER: B".

const CHOICE = /^([A-Z])[.)]\s*(.*)$/i;
const KEY = /^(?:correct )?answer ?: ?(.*)$/i;

type Question = { row: number; lines: string[]; choices: string[] };

function unanswered({ row }: Question): Reading {
  return { row, problem: { key: "deckFailures.read.noAnswerLine" } };
}

/** Null when the text isn't in this layout. */
export function readAiken(text: string): Reading[] | null {
  const lines = text.split("\n").map((line) => line.replace(/\s+/g, " ").trim());
  const filled = lines.filter((line) => line !== "");
  const hasChoices = filled.some((line, at) => /^a[.)]/i.test(line) && /^b[.)]/i.test(filled[at + 1] ?? ""));
  const hasKey = filled.some((line, at) => KEY.test(line) && CHOICE.test(filled[at - 1] ?? ""));
  if (!hasChoices && !hasKey) return null;

  const readings: Reading[] = [];
  let open: Question | null = null;
  for (const [at, line] of lines.entries()) {
    if (line === "") continue;
    const row = at + 1;
    const [, letter, choice = ""] = CHOICE.exec(line) ?? [];
    const [, key] = KEY.exec(line) ?? [];
    if (key !== undefined) {
      const reading = choiceCard(row, open?.lines.join(" ") ?? "", open?.choices ?? [], key, positionsIn(key));
      readings.push(reading);
      open = null;
    } else if (open && letter && positionsIn(letter)?.[0] === open.choices.length) open.choices.push(choice);
    else if (open?.choices.length) {
      return [...readings, letter ? { row, problem: { key: "deckFailures.read.choiceOrder" } } : unanswered(open)];
    } else if (open && lines[at - 1] !== "") {
      open.lines.push(line);
      readings.push({ row, note: { key: "deckFailures.read.joined" } });
    } else {
      if (open) readings.push(leftOut(open.row, open.lines));
      open = { row, lines: [line], choices: [] };
    }
  }
  if (open) readings.push(open.choices.length > 0 ? unanswered(open) : leftOut(open.row, open.lines));
  return readings;
}
