/** Where a teacher has overruled the marking of typed answers. */
export type Corrections = { accept?: string[]; reject?: string[] };

/**
 * With wrong answers it is multiple choice, without them the answer is typed, and with no answers it is a prompt.
 * `reversed` holds the corrections for when it is asked the other way round.
 */
export type Card = { prompt: string; right: string[]; wrong: string[]; reversed?: Corrections } & Corrections;

export type CardKind = "choice" | "typed" | "open";

/** Languages are tags such as "fr" or "pt-BR". */
export type DeckSettings = {
  ignoreAccents: boolean;
  exact: boolean;
  promptLanguage: string | null;
  answerLanguage: string | null;
};

export type Deck = DeckSettings & { cards: Card[] };

/** The deck alone, out of something that holds more. Settings that it lacks are the usual ones. */
export function deckOf(from: Pick<Deck, "cards"> & Partial<DeckSettings>): Deck {
  const { cards, ignoreAccents = false, exact = false, promptLanguage = null, answerLanguage = null } = from;
  return { cards, ignoreAccents, exact, promptLanguage, answerLanguage };
}

export function kindOfCard({ right, wrong }: Card): CardKind {
  if (right.length === 0) return "open";
  return wrong.length > 0 ? "choice" : "typed";
}

/** What makes it the same card in another deck, or after its deck has been edited. */
export function identityOf({ prompt, right }: Card): string {
  return `${prompt}\n${right[0] ?? ""}`;
}

/** A deck in a list. `id` is what `/decks/ID` and a new game take. */
export type DeckSummary = { id: string; name: string; count: number } & Pick<Deck, "promptLanguage" | "answerLanguage">;
