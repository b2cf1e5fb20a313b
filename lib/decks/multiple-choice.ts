import { seededRandom, shuffled } from "@/lib/odds/random";
import { type Card, kindOfCard } from "./deck";
import { looseKey } from "./marking/keys";
import { workedOut } from "./marking/mark";

const WRONG_ANSWERS = 3;

function keyOf(text: string): string {
  return looseKey(text, true);
}

/** Of everything that counts for a card, so that "big" is never offered as wrong beside "big, large". */
function keysOf(card: Card): string[] {
  const { forms } = workedOut(card, { exact: false, answerLanguage: null });
  return [...card.right, ...forms, ...(card.accept ?? [])].map(keyOf);
}

/**
 * Gives each typed card up to three wrong answers, borrowed from the other cards: numbers for a number and words for a
 * word, where there are enough. Nothing that a card with the same prompt accepts is ever offered as wrong.
 */
export function toMultipleChoice(cards: readonly Card[], seed = 1): Card[] {
  const random = seededRandom(seed);
  const accepted = new Map<string, string[]>();
  const pool = new Map<string, { text: string; keys: string[] }>();
  for (const card of cards) {
    const prompt = keyOf(card.prompt);
    const [keys, [text]] = [keysOf(card), card.right];
    accepted.set(prompt, [...(accepted.get(prompt) ?? []), ...keys]);
    if (kindOfCard(card) === "typed" && text) pool.set(keyOf(text), { text, keys });
  }
  const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
  const offers = [...pool.values()].map((offer) => ({ ...offer, isWord: hasLetters(offer.text) }));
  return cards.map((card) => {
    const [answer] = card.right;
    if (!answer || kindOfCard(card) !== "typed") return card;
    const [right, isWord] = [new Set(accepted.get(keyOf(card.prompt))), hasLetters(answer)];
    const wrong = shuffled(offers, random)
      .filter(({ keys }) => !keys.some((key) => right.has(key)))
      .sort((a, b) => Number(b.isWord === isWord) - Number(a.isWord === isWord))
      .slice(0, WRONG_ANSWERS)
      .map(({ text }) => text);
    return wrong.length > 0 ? { ...card, wrong } : card;
  });
}
