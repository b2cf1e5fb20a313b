import type { Save } from "@/components/editing/save-form";
import { parseCards } from "@/lib/decks/check-cards";
import type { Deck } from "@/lib/decks/deck";
import { saveDeckAction } from "./actions";

/** Checks the cards before they are sent, since a request that is too large would be cut off without a reason. */
export function saveCards({ cards, ignoreAccents }: Deck): Save {
  return async (input, attempt) => {
    const checked = parseCards(cards);
    return checked.ok ? saveDeckAction({ ...input, cards: checked.value, ignoreAccents }, attempt) : checked;
  };
}
