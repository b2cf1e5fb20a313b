import { desc, eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { decks } from "@/db/schema/decks";
import { isUuid } from "@/lib/contracts/ids";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { type Arithmetic, arithmeticDeck, parseArithmeticId } from "@/lib/decks/arithmetic";
import type { Deck, DeckSummary } from "@/lib/decks/deck";
import type { Viewer } from "@/lib/server/accounts/viewer";

/** Only a deck's owner learns its link token. To anyone else, the token is its `id`. A built-in deck has no name. */
export type FoundDeck = Deck & { id: string } & (
    | { source: "built-in"; arithmetic: Arithmetic }
    | { source: "mine"; name: string; shareToken: string | null; revision: number }
    | { source: "shared"; name: string }
  );

export const noSuchDeck = fail("not_found", "deckFailures.notYours");

/** The viewer's saved decks, the latest change first. */
function listMyDecks(viewer: Viewer): Promise<DeckSummary[]> {
  return db()
    .select({ id: decks.id, name: decks.name, count: sql<number>`jsonb_array_length(${decks.cards})` })
    .from(decks)
    .where(eq(decks.ownerId, viewer.id))
    .orderBy(desc(decks.updatedAt));
}

/** One of the viewer's own decks, one that is shared under this link token, or a built-in one, made from `seed`. */
export async function findDeck(viewer: Viewer | null, id: string, seed = 1): Promise<FoundDeck | null> {
  const arithmetic = parseArithmeticId(id);
  if (arithmetic) return { id, ...arithmeticDeck(arithmetic, seed), arithmetic, source: "built-in" };
  if (!/^[\w-]+$/.test(id)) return null;
  const [row] = await db()
    .select()
    .from(decks)
    .where(eq(isUuid(id) ? decks.id : decks.shareToken, id));
  if (!row) return null;
  const { name, cards, ignoreAccents, shareToken } = row;
  if (row.ownerId === viewer?.id)
    return { id: row.id, name, cards, ignoreAccents, shareToken, revision: row.updatedAt.getTime(), source: "mine" };
  return isUuid(id) ? null : { id, name, cards, ignoreAccents, source: "shared" };
}

/** What a deck picker offers: the viewer's own decks, and before them the shared one that `wantedId` may name. */
export async function deckChoices(viewer: Viewer | null, wantedId?: string): Promise<DeckSummary[]> {
  const mine = viewer ? await listMyDecks(viewer) : [];
  const found = wantedId ? await findDeck(viewer, wantedId) : null;
  return found?.source === "shared" ? [{ id: found.id, name: found.name, count: found.cards.length }, ...mine] : mine;
}

/** A deck that was used last time may since have been deleted, or its link turned off. */
export function ifOffered(id: string | null, offered: DeckSummary[]): string | null {
  return id && (parseArithmeticId(id) || offered.some((deck) => deck.id === id)) ? id : null;
}

export async function readOwnDeck(
  viewer: Viewer,
  id: string,
): Promise<Result<{ deck: Deck & { id: string; name: string } }>> {
  const found = await findDeck(viewer, id);
  if (found?.source !== "mine") return noSuchDeck;
  return ok({ deck: { id: found.id, name: found.name, cards: found.cards, ignoreAccents: found.ignoreAccents } });
}
