import { type Card, type Deck, kindOfCard } from "./deck";

// A word list can be asked from either side, and its prompts can be heard instead of read.

export const directions = ["forward", "reverse", "both"] as const;

/** How a game asks its deck. */
export type Asking = { direction: (typeof directions)[number]; listen: boolean };

/** A game's own copy of a deck. */
export type DeckCopy = Deck & Asking;

/** A deck as it is chosen for a game: its id, then any of ".reverse", ".both" and ".listen". */
export function parseDeckChoice(choice: string): Asking & { id: string } {
  const [, id = choice, way, listen] = /^([^.]*)(?:\.(reverse|both))?(\.listen)?$/.exec(choice) ?? [];
  return { id, direction: directions.find((known) => known === way) ?? "forward", listen: listen !== undefined };
}

export function makeDeckChoice({ id, direction, listen }: Asking & { id: string }): string {
  return id + (direction === "forward" ? "" : `.${direction}`) + (listen ? ".listen" : "");
}

/** A typed card the other way round. Its first answer is the prompt. */
function turnedCard({ prompt, right: [answer = ""], reversed }: Card): Card {
  return { prompt: answer, right: [prompt], wrong: [], ...reversed };
}

const turnedDecks = new WeakMap<Deck, Deck>();

/**
 * The deck the other way round, with each card in its place. Multiple choice turns only if its wrong answers are other
 * cards' right ones, whose prompts then take their place. A card that can't be turned is the very same object.
 */
export function turnedDeck(deck: Deck): Deck {
  const known = turnedDecks.get(deck);
  if (known) return known;
  const prompts = new Map(deck.cards.map(({ prompt, right }) => [right[0], prompt]));
  const pairs = new Set(deck.cards.flatMap(({ prompt, right }) => right.map((answer) => `${prompt}\n${answer}`)));
  const cards = deck.cards.map((card) => {
    if (kindOfCard(card) === "open" || !card.wrong.every((answer) => prompts.has(answer))) return card;
    const borrowed = card.wrong.flatMap((answer) => prompts.get(answer) ?? []);
    const wrong = [...new Set(borrowed)].filter((prompt) => !pairs.has(`${prompt}\n${card.right[0]}`));
    return card.wrong.length > 0 && wrong.length === 0 ? card : { ...turnedCard(card), wrong };
  });
  const turned = { ...deck, cards, promptLanguage: deck.answerLanguage, answerLanguage: deck.promptLanguage };
  turnedDecks.set(deck, turned);
  return turned;
}

const MOST_LETTERS = 64;
/** Chinese and Korean have too many signs for buttons, and each would give a word away. */
const SPECIAL = /(?![a-z\p{sc=Han}\p{sc=Hangul}])[\p{L}\p{M}]/gu;

const deckLetters = new WeakMap<Deck, string>();

/** The letters of a deck's typed answers that an English keyboard lacks. They are the same for every card. */
export function specialLetters(deck: Deck): string {
  const known = deckLetters.get(deck);
  if (known !== undefined) return known;
  const written = deck.cards.flatMap((card) => (kindOfCard(card) === "typed" ? card.right : [])).join("");
  const lower = written.replaceAll("İ", "i").toLowerCase();
  const found = [...new Set((deck.exact ? written + lower : lower).replace(/[A-Z]/g, "").match(SPECIAL))];
  const letters = found.length > MOST_LETTERS ? "" : found.sort(new Intl.Collator("en").compare).join("");
  deckLetters.set(deck, letters);
  return letters;
}
