import { desc, eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { decks } from "@/db/schema/decks";
import { isUuid } from "@/lib/contracts/ids";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { type Arithmetic, arithmeticDeck, parseArithmeticId } from "@/lib/decks/arithmetic";
import { type Deck, type DeckSummary, deckOf } from "@/lib/decks/deck";
import { parseDeckChoice } from "@/lib/decks/sides";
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
  const { id, name, promptLanguage, answerLanguage } = decks;
  return db()
    .select({ id, name, promptLanguage, answerLanguage, count: sql<number>`jsonb_array_length(${decks.cards})` })
    .from(decks)
    .where(eq(decks.ownerId, viewer.id))
    .orderBy(desc(decks.updatedAt));
}

/**
 * One of the viewer's own decks, one that is shared under this link token, or a built-in one, made from `seed`.
 * `choice` may also say how the deck is to be asked, which changes nothing here.
 */
export async function findDeck(viewer: Viewer | null, choice: string, seed = 1): Promise<FoundDeck | null> {
  const { id } = parseDeckChoice(choice);
  const arithmetic = parseArithmeticId(id);
  if (arithmetic) return { id, ...arithmeticDeck(arithmetic, seed), arithmetic, source: "built-in" };
  if (!/^[\w-]+$/.test(id)) return null;
  const [row] = await db()
    .select()
    .from(decks)
    .where(eq(isUuid(id) ? decks.id : decks.shareToken, id));
  if (!row) return null;
  const { name, shareToken } = row;
  if (row.ownerId === viewer?.id)
    return { id: row.id, name, ...deckOf(row), shareToken, revision: row.updatedAt.getTime(), source: "mine" };
  return isUuid(id) ? null : { id, name, ...deckOf(row), source: "shared" };
}

/** What a deck picker offers: the viewer's own decks, and before them the shared one that `wantedId` may name. */
export async function deckChoices(viewer: Viewer | null, wantedId?: string): Promise<DeckSummary[]> {
  const mine = viewer ? await listMyDecks(viewer) : [];
  const found = wantedId ? await findDeck(viewer, wantedId) : null;
  if (found?.source !== "shared") return mine;
  const { id, name, cards, promptLanguage, answerLanguage } = found;
  return [{ id, name, count: cards.length, promptLanguage, answerLanguage }, ...mine];
}

/** A deck that was used last time may since have been deleted, or its link turned off. */
export function ifOffered(choice: string | null, offered: DeckSummary[]): string | null {
  const { id } = parseDeckChoice(choice ?? "");
  return parseArithmeticId(id) || offered.some((deck) => deck.id === id) ? choice : null;
}

export async function readOwnDeck(
  viewer: Viewer,
  id: string,
): Promise<Result<{ deck: Deck & { id: string; name: string } }>> {
  const found = await findDeck(viewer, id);
  if (found?.source !== "mine") return noSuchDeck;
  return ok({ deck: { id: found.id, name: found.name, ...deckOf(found) } });
}
