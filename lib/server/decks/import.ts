import type { Result } from "@/lib/contracts/result";
import type { Card } from "@/lib/decks/deck";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { readFile } from "@/lib/server/files/open-file";
import { onThread } from "@/lib/server/threads/on-thread";

/** Stores nothing: the caller shows the cards, and saves them if they are wanted. */
export function readDeckFile(
  viewer: Viewer,
  bytes: Uint8Array,
): Promise<Result<{ deck: { cards: Card[] }; notes: string[] }>> {
  return readFile(viewer, bytes, "invalid_deck", (sheets) => onThread("readDeckSheets", sheets, "request"));
}
