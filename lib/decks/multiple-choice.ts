import { seededRandom, shuffled } from "@/lib/odds/random";
import { essenceOf } from "./answers";
import { type Card, kindOfCard } from "./deck";

const WRONG_ANSWERS = 3;

function keyOf(text: string): string {
  return essenceOf(text, { ignoreAccents: true });
}

/**
 * Gives each typed card up to three wrong answers, borrowed from the other cards: numbers for a number and words for a
 * word, where there are enough. Nothing that a card with the same prompt accepts is ever offered as wrong.
 */
export function toMultipleChoice(cards: readonly Card[], seed = 1): Card[] {
  const random = seededRandom(seed);
  const accepted = new Map<string, string[]>();
  const pool = new Map<string, string>();
  for (const card of cards) {
    const prompt = keyOf(card.prompt);
    accepted.set(prompt, [...(accepted.get(prompt) ?? []), ...card.right.map(keyOf)]);
    if (kindOfCard(card) === "typed" && card.right[0]) pool.set(keyOf(card.right[0]), card.right[0]);
  }
  const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
  const offers = [...pool].map(([key, text]) => ({ key, text, isWord: hasLetters(text) }));
  return cards.map((card) => {
    const [answer] = card.right;
    if (!answer || kindOfCard(card) !== "typed") return card;
    const [right, isWord] = [new Set(accepted.get(keyOf(card.prompt))), hasLetters(answer)];
    const wrong = shuffled(offers, random)
      .filter(({ key }) => !right.has(key))
      .sort((a, b) => Number(b.isWord === isWord) - Number(a.isWord === isWord))
      .slice(0, WRONG_ANSWERS)
      .map(({ text }) => text);
    return wrong.length > 0 ? { ...card, wrong } : card;
  });
}
