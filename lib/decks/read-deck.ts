import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { firstNotes } from "@/lib/files/text";
import type { Phrase } from "@/lib/i18n/phrase";
import { cardProblem, tidyCard } from "./check-cards";
import { type Card, kindOfCard } from "./deck";
import { readAiken } from "./read/aiken";
import { readLabelled } from "./read/labelled";
import { readPairs } from "./read/pairs";
import { readSheet } from "./read/sheet";

/** `notes` names each guess and each row left out. */
export type ReadDeck = { deck: { cards: Card[] }; notes: Phrase[] };

/** Room for every card of the largest deck to have a line for each answer. */
const MOST_LINES = limits.cards * (limits.card.answers + 4);

/** Around a list that was copied from a chat or a Markdown page. */
const CODE_FENCE = /^```\w*$/gm;

function inRow(row: number, remark: Phrase): Phrase {
  return { key: "files.inRow", values: { row, remark } };
}

function refusal({ key, values }: Phrase): Failure {
  return fail("invalid_deck", key, { values, field: "cards" });
}

/** Reads cards from a sheet with headings, from Aiken, from labelled lines or from a line for each. The first unreadable row stops it. */
export function readDeck(given: string): Result<ReadDeck> {
  const text = given.replaceAll("\ufeff", "").replaceAll("\x1a", "").replace(/\r\n?/g, "\n").replace(CODE_FENCE, "");
  const lines = text.split("\n");
  const tooMany: Phrase = { key: "deckFailures.tooManyCards", values: { max: limits.cards } };
  if (lines.length > MOST_LINES) return refusal(tooMany);
  if (/^\s*(\[\s*)?\{\s*"/.test(text)) return refusal({ key: "deckFailures.read.json" });

  const readings = readSheet(text) ?? readAiken(text) ?? readLabelled(text) ?? readPairs(text);
  const cards: Card[] = [];
  const notes: Phrase[] = [];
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
