import { createHash, randomInt } from "node:crypto";
import { and, eq, lt, notExists } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { type Database, db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { circles } from "@/db/schema/circles";
import { lessons } from "@/db/schema/classes";
import { deckCopies } from "@/db/schema/decks";
import { games } from "@/db/schema/games";
import { HOUR } from "@/lib/contracts/limits";
import type { DeckLabel } from "@/lib/contracts/questions";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { deckOf } from "@/lib/decks/deck";
import { type DeckCopy, makeDeckChoice, parseDeckChoice } from "@/lib/decks/sides";
import type { Rules } from "@/lib/engine/rules";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { findDeck, noSuchDeck } from "@/lib/server/decks/find";

// A game asks from a copy of a deck, so that editing or deleting the deck changes no game. A copy never changes, and
// so all the games for which one person chose the same cards share one.

const copies = new LRUCache<string, DeckCopy>({
  maxSize: 16_000_000,
  sizeCalculation: (deck) => JSON.stringify(deck).length,
  ignoreFetchAbort: true,
  fetchMethod: async (id) => {
    const [row] = await db().select().from(deckCopies).where(eq(deckCopies.id, id));
    return row && { ...deckOf(row), direction: row.direction, listen: row.listen };
  },
});

export function loadCopy(id: string): Promise<DeckCopy> {
  return copies.forceFetch(id);
}

/** A UUID, of version 8, that is the same for the same contents. */
function idOf(contents: object): string {
  const hash = createHash("sha256").update(JSON.stringify(contents)).digest("hex");
  return hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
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
  // Many sums have the same answer, so arithmetic is never asked the other way round.
  const { direction, listen } = parseDeckChoice(found.source === "built-in" ? found.id : id);
  const sourceId = makeDeckChoice({ id: found.id, direction, listen });
  const label = found.source === "built-in" ? { name: null, builtIn: found.id } : { name: found.name, builtIn: null };
  return storeCopy(viewer, { label, sourceId }, { ...deckOf(found), direction, listen });
}

/** `sourceId` is the choice of deck that the cards came from. */
export async function storeCopy(
  viewer: Viewer,
  { label, sourceId }: { label: Omit<DeckLabel, "id">; sourceId: string },
  deck: DeckCopy,
): Promise<Result<DeckLabel>> {
  const contents = { ...label, sourceId, chosenBy: viewer.id, ...deck };
  const copy = { id: idOf(contents), ...label };
  // Counting as new again keeps an unused copy from being deleted before its game is stored.
  const reused = await db()
    .update(deckCopies)
    .set({ createdAt: databaseNow })
    .where(eq(deckCopies.id, copy.id))
    .returning({ id: deckCopies.id });
  if (reused.length > 0) return ok(copy);
  const full = await ifOverQuota(viewer);
  if (full) return full;
  await db()
    .insert(deckCopies)
    .values({ id: copy.id, ...contents })
    .onConflictDoNothing();
  return ok(copy);
}

export async function labelOfCopy(id: string, database: Database = db()): Promise<Omit<DeckLabel, "id">> {
  const { name, builtIn } = deckCopies;
  const [label] = await database.select({ name, builtIn }).from(deckCopies).where(eq(deckCopies.id, id));
  return label ?? { name: null, builtIn: null };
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
  const unset = notExists(db().select().from(lessons).where(eq(lessons.deckId, deckCopies.id)));
  await db()
    .delete(deckCopies)
    .where(and(unused, unchosen, unset, lt(deckCopies.createdAt, secondsFromNow(-HOUR))));
}
