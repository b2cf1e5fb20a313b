import { and, eq, type SQL } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { decks } from "@/db/schema/decks";
import type { SaveDeckInput } from "@/lib/contracts/decks";
import { limits } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { cardProblem, tidyCard } from "@/lib/decks/check-cards";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { noSuchDeck } from "./find";

function ownedBy(viewer: Viewer, id: string): SQL | undefined {
  return and(eq(decks.id, id), eq(decks.ownerId, viewer.id));
}

export async function saveDeck(viewer: Viewer, { id, ...input }: SaveDeckInput): Promise<Result<{ id: string }>> {
  if (input.cards.length === 0 || input.cards.length > limits.cards) {
    return fail("invalid_deck", `A deck has 1 to ${limits.cards} cards.`, { field: "cards" });
  }
  const deck = { ...input, cards: input.cards.map(tidyCard) };
  for (const [at, card] of deck.cards.entries()) {
    const problem = cardProblem(card);
    if (problem) return fail("invalid_deck", `Card ${at + 1}: ${problem.code}.`, { field: "cards" });
  }
  if (id && (await db().$count(decks, ownedBy(viewer, id))) === 0) return noSuchDeck;
  const allowed = await checkLimit("costly", viewer.id);
  if (!allowed.ok) return allowed;
  if (id) {
    await db()
      .update(decks)
      .set({ ...deck, updatedAt: databaseNow })
      .where(ownedBy(viewer, id));
    return ok({ id });
  }
  return db().transaction(async (tx) => {
    // One person's saves queue on their own row, so that two at once can't both take the last place.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, viewer.id)).for("no key update");
    if ((await tx.$count(decks, eq(decks.ownerId, viewer.id))) >= limits.savedDecks) {
      return fail("invalid_input", `You can keep ${limits.savedDecks} decks. Delete one to make room.`);
    }
    const [added] = await tx
      .insert(decks)
      .values({ ownerId: viewer.id, ...deck })
      .returning({ id: decks.id });
    return added ? ok(added) : noSuchDeck;
  });
}
