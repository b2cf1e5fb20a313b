import { randomInt, randomUUID } from "node:crypto";
import { and, eq, lt, notExists } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db } from "@/db/client";
import { secondsFromNow } from "@/db/columns";
import { circles } from "@/db/schema/circles";
import { deckCopies } from "@/db/schema/decks";
import { games } from "@/db/schema/games";
import { HOUR } from "@/lib/contracts/limits";
import type { DeckLabel } from "@/lib/contracts/questions";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Deck } from "@/lib/decks/deck";
import type { Rules } from "@/lib/engine/rules";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { findDeck, noSuchDeck } from "@/lib/server/decks/find";

// A game asks from a copy of a deck, so that editing or deleting the deck changes no game. A copy never changes, and
// so a lesson's tables and a run of rematches share one.

const copies = new LRUCache<string, Deck>({
  maxSize: 16_000_000,
  sizeCalculation: (deck) => JSON.stringify(deck).length,
  ignoreFetchAbort: true,
  fetchMethod: async (id) => {
    const { cards, ignoreAccents } = deckCopies;
    return (await db().select({ cards, ignoreAccents }).from(deckCopies).where(eq(deckCopies.id, id)))[0];
  },
});

export function loadCopy(id: string): Promise<Deck> {
  return copies.forceFetch(id);
}

/**
 * Stores a copy of the deck that a game with these rules would ask from. Null for a game without questions.
 * `current` is the copy that the game has already, which its id keeps.
 */
export async function copyDeck(
  viewer: Viewer,
  { ask }: Pick<Rules, "ask">,
  id: string | null | undefined,
  current?: DeckLabel | null,
): Promise<Result<DeckLabel | null>> {
  if (!id) return ask === "never" ? ok(null) : fail("invalid_rules", "turnFailures.noDeck", { field: "deck" });
  if (id === current?.id) return ok(ask === "never" ? null : current);
  const found = await findDeck(viewer, id, randomInt(2 ** 31));
  if (!found) return noSuchDeck;
  if (ask === "never") return ok(null);
  const { cards, ignoreAccents } = found;
  const label = found.source === "built-in" ? { name: null, builtIn: found.id } : { name: found.name, builtIn: null };
  const copy = { id: randomUUID(), ...label };
  await db()
    .insert(deckCopies)
    .values({ ...copy, sourceId: found.id, chosenBy: viewer.id, cards, ignoreAccents });
  return ok(copy);
}

/** What `findDeck` would take to get the deck that this is a copy of. It may be a link token: only for whoever chose it. */
export async function sourceOfCopy(viewer: Viewer, id: string): Promise<string | null> {
  const [copy] = await db()
    .select({ sourceId: deckCopies.sourceId })
    .from(deckCopies)
    .where(and(eq(deckCopies.id, id), eq(deckCopies.chosenBy, viewer.id)));
  return copy?.sourceId ?? null;
}

/** A new copy is left alone, since its game may not be stored yet. */
export async function deleteUnusedCopies(): Promise<void> {
  const unused = notExists(db().select().from(games).where(eq(games.deckId, deckCopies.id)));
  const unchosen = notExists(db().select().from(circles).where(eq(circles.deckId, deckCopies.id)));
  await db()
    .delete(deckCopies)
    .where(and(unused, unchosen, lt(deckCopies.createdAt, secondsFromNow(-HOUR))));
}
