import { seededRandom } from "@/lib/odds/random";
import { choicesOf } from "./choices";
import type { Card } from "./deck";

type Lettered = { letter?: string; text: string };

/** `answers` are for the key: the right choices with their letters, or each accepted answer. */
export type PaperCard = { number: number; prompt: string; choices: Lettered[]; answers: Lettered[] };

const LETTERS = "ABCDEFGHIJKL";

/** From the card's own text, so that one deck's key says nothing about another's. */
function seedOf({ prompt, right, wrong }: Card, at: number): number {
  const text = [prompt, ...right, ...wrong].join("\n");
  return [...text].reduce((seed, sign) => (Math.imul(seed, 31) + (sign.codePointAt(0) ?? 0)) | 0, at);
}

/** Choices are shuffled alike at every printing, so that a key printed later fits the cards already cut out. */
export function paperCards(cards: readonly Card[]): PaperCard[] {
  return cards.map((card, at) => {
    const choices = choicesOf(card, seededRandom(seedOf(card, at))).map((text, place) => ({
      letter: LETTERS[place],
      text,
    }));
    const answers =
      choices.length > 0
        ? choices.filter(({ text }) => card.right.includes(text))
        : card.right.map((text) => ({ text }));
    return { number: at + 1, prompt: card.prompt, choices, answers };
  });
}
