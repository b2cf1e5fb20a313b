import { type ColumnUse, isFilled, rowLeftOut } from "@/lib/files/table";
import { excerpt } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";
import { plainDigits } from "@/lib/i18n/text";
import type { Card } from "../deck";

/** What a column is taken for. Beside `choice` columns, the `right` one says which of them is right. */
export type DeckUse = Extract<ColumnUse, "question" | "right" | "wrong" | "choice">;

/** What a format makes of one row: a card, a note, both, or the reason why the row can't be read. */
export type ReadRow = { row: number; card?: Card; note?: Phrase; problem?: Phrase };

export const SENTENCE_END = /[.?!…。？！؟।]["”»]?$/;

/** Stands for the missing word of a sentence. */
export const GAP = "_____";

const ALPHABETS = ["abcdefghijkl", "абвгде", "أبجد", "ابجد", "कखगघ", "αβγδε"];

export function leftOut(row: number, texts: readonly string[]): ReadRow {
  return { row, note: texts.some(isFilled) ? rowLeftOut(texts) : undefined };
}

/** Which choice a number or a letter names, from 0. It is -1 for any other text. */
export function placeOf(label: string): number {
  const plain = plainDigits(label.normalize("NFKC")).toLowerCase();
  if (/^\d+$/.test(plain)) return Number(plain) - 1;
  return plain.length === 1 ? Math.max(...ALPHABETS.map((letters) => letters.indexOf(plain))) : -1;
}

/** Which choices a key such as "2", "2,4" or "B and D" picks. Null if it is no such key. */
export function placesIn(key: string): number[] | null {
  const parts = key.replace(/[.,]0+$/, "").split(/ (?:and|y|et|und) |[\s,;.&/|+،，、()[\]]+/i);
  const places = parts.filter(isFilled).map(placeOf);
  return places.length > 0 && !places.includes(-1) ? places : null;
}

/** The choice that a key repeats. Null if there is none. */
export function choiceNamed(key: string, choices: readonly string[]): number[] | null {
  const plain = (text: string): string => text.toLowerCase().replace(/\.$/, "");
  const at = choices.includes(key) ? choices.indexOf(key) : choices.map(plain).indexOf(plain(key));
  return key !== "" && at >= 0 ? [at] : null;
}

/** A multiple-choice card. `choices` keeps its empty places, so that the key counts as the file does. */
export function choiceCard(
  row: number,
  prompt: string,
  choices: string[],
  key: string,
  picked: number[] | null,
): ReadRow {
  if (!picked && !isFilled(key)) return { row, problem: { key: "deckFailures.card.noRightAnswer" } };
  if (!picked?.length || !picked.every((at) => isFilled(choices[at]))) {
    return { row, problem: { key: "deckFailures.read.noSuchChoice", values: { answer: excerpt(key) } } };
  }
  const right = choices.filter((_, at) => picked.includes(at));
  return { row, card: { prompt, right, wrong: choices.filter((_, at) => !picked.includes(at)) } };
}
