import type { Save } from "@/components/editing/save-form";
import { parseCards } from "@/lib/decks/check-cards";
import { type Deck, type DeckSettings, deckOf } from "@/lib/decks/deck";
import { saveDeckAction } from "./actions";

/** Checks the cards before they are sent, since a request that is too large would be cut off without a reason. */
export function saveCards(deck: Pick<Deck, "cards"> & Partial<DeckSettings>): Save {
  return async (input, attempt) => {
    const checked = parseCards(deck.cards);
    return checked.ok ? saveDeckAction({ ...input, ...deckOf(deck), cards: checked.value }, attempt) : checked;
  };
}
