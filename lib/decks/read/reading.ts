import { excerpt } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";
import type { Card } from "../deck";

/** What a layout makes of one row: a card, a note, both, or the reason why the row can't be read. */
export type Reading = { row: number; card?: Card; note?: Phrase; problem?: Phrase };

export function leftOut(row: number, texts: readonly string[]): Reading {
  const text = excerpt(texts.filter((each) => each.trim() !== "").join(", "));
  return { row, note: text ? { key: "deckFailures.read.leftOut", values: { text } } : undefined };
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

/** Which choices a key such as "2", "2,4" or "B and D" picks, from 0. Null if it is no such key. */
export function positionsIn(key: string): number[] | null {
  const parts = key
    .replace(/[.,]0+$/, "")
    .split(/[\s,;.&/|+،，、)]+|\band\b/)
    .filter(isFilled);
  if (parts.length === 0 || !parts.every((part) => /^(\d+|[a-z])$/i.test(part))) return null;
  return parts.map((part) => (/\d/.test(part) ? Number(part) - 1 : Number.parseInt(part, 36) - 10));
}

/** A multiple-choice card. `choices` keeps its empty places, so that the key counts as the file does. */
export function choiceCard(
  row: number,
  prompt: string,
  choices: string[],
  key: string,
  picked: number[] | null,
): Reading {
  if (!isFilled(key)) return { row, problem: { key: "deckFailures.card.noRightAnswer" } };
  if (!picked?.length || !picked.every((at) => isFilled(choices[at] ?? ""))) {
    return { row, problem: { key: "deckFailures.read.noSuchChoice", values: { answer: excerpt(key) } } };
  }
  const right = choices.filter((_, at) => picked.includes(at));
  return { row, card: { prompt, right, wrong: choices.filter((_, at) => !picked.includes(at)) } };
}
