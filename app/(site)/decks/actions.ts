"use server";

import { deckIdInput, saveDeckInput, shareDeckInput } from "@/lib/contracts/decks";
import { deleteDeck, saveDeck, shareDeck } from "@/lib/server/decks/edit";
import { action } from "@/lib/web/action";
import { once } from "@/lib/web/once";

export const saveDeckAction = once(action(saveDeckInput, saveDeck));
export const deleteDeckAction = action(deckIdInput, deleteDeck);
export const shareDeckAction = action(shareDeckInput, shareDeck);
