import { seededRandom } from "@/lib/odds/random";
import { choicesOf } from "./answers";
import type { Card } from "./deck";

type Lettered = { letter?: string; text: string };

/** `answers` are for the key: the right choices with their letters, or each accepted answer. */
export type PaperCard = { number: number; prompt: string; choices: Lettered[]; answers: Lettered[] };

const LETTERS = "ABCDEFGHIJKL";

/** Choices are shuffled alike at every printing, so that a key printed later fits the cards already cut out. */
export function paperCards(cards: readonly Card[]): PaperCard[] {
  return cards.map((card, at) => {
    const choices = choicesOf(card, seededRandom(at)).map((text, place) => ({ letter: LETTERS[place], text }));
    const answers =
      choices.length > 0
        ? choices.filter(({ text }) => card.right.includes(text))
        : card.right.map((text) => ({ text }));
    return { number: at + 1, prompt: card.prompt, choices, answers };
  });
}
