/** With wrong answers it is multiple choice, without them the answer is typed, and with no answers it is a prompt. */
export type Card = { prompt: string; right: string[]; wrong: string[] };

export type CardKind = "choice" | "typed" | "open";

/** All that a game needs of a deck. */
export type Deck = { cards: Card[]; ignoreAccents: boolean };

export function kindOfCard({ right, wrong }: Card): CardKind {
  if (right.length === 0) return "open";
  return wrong.length > 0 ? "choice" : "typed";
}

/** A deck in a list. `id` is what `/decks/ID` and a new game take. */
export type DeckSummary = { id: string; name: string; count: number };
