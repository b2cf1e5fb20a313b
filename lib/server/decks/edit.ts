import { decks } from "@/db/schema/decks";
import type { SaveDeckInput } from "@/lib/contracts/decks";
import { limits } from "@/lib/contracts/limits";
import { fail, type Result } from "@/lib/contracts/result";
import { parseCards } from "@/lib/decks/check-cards";
import type { Card } from "@/lib/decks/deck";
import { deckOf } from "@/lib/decks/deck";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { deleteFrom, type Library, saveOn, shareFrom } from "@/lib/server/files/library";
import { readFile } from "@/lib/server/files/open-file";
import { onThread } from "@/lib/server/threads/on-thread";
import { noSuchDeck } from "./find";

const library: Library<typeof decks> = {
  table: decks,
  room: limits.savedDecks,
  refusals: {
    notYours: noSuchDeck,
    changed: fail("wrong_moment", "deckFailures.changed"),
    full: fail("invalid_input", "deckFailures.tooManyDecks", { values: { max: limits.savedDecks } }),
  },
};

export async function saveDeck(viewer: Viewer, input: SaveDeckInput): Promise<Result<{ id: string }>> {
  const cards = parseCards(input.cards);
  if (!cards.ok) return cards;
  return saveOn(library, viewer, input, { name: input.name, ...deckOf({ ...input, cards: cards.value }) });
}

export function deleteDeck(viewer: Viewer, { id }: { id: string }): Promise<Result> {
  return deleteFrom(library, viewer, id);
}

export function shareDeck(viewer: Viewer, input: { id: string; shared: boolean }): ReturnType<typeof shareFrom> {
  return shareFrom(library, viewer, input);
}

/** Stores nothing: the caller shows the cards, and saves them if they are wanted. */
export function readDeckFile(
  viewer: Viewer,
  bytes: Uint8Array,
): Promise<Result<{ deck: { cards: Card[] }; notes: string[] }>> {
  return readFile(viewer, bytes, "invalid_deck", (sheets) => onThread("readDeckSheets", sheets, "request"));
}
