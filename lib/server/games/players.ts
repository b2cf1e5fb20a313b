import { and, eq, inArray, isNull, or, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { games, seats } from "@/db/schema/games";
import { members, messages } from "@/db/schema/members";
import { changeGame, type Decision } from "./change";
import { dropClaimsOf, hasClaimOf } from "./claims";
import { leave } from "./leaving";
import { ifOver } from "./refusals";
import { renameSeatsOf } from "./seat-names";

// Keeps games in step with their players' accounts.

export const DELETED_PLAYER = "Deleted player";

async function changeOpenGames(userId: string, decide: Decision): Promise<void> {
  const open = await db()
    .select({ id: members.gameId })
    .from(members)
    .where(and(eq(members.userId, userId), isNull(members.endedAt)));
  for (const { id } of open) await changeGame(id, (draft) => ifOver(draft.game) ?? decide(draft), userId);
}

/** Comes first in a transaction that edits seats directly: it takes the games' locks, and outdates every draft. */
async function raiseVersions(tx: Database, userId: string): Promise<void> {
  const theirs = tx
    .select({ id: members.gameId })
    .from(members)
    .where(eq(members.userId, userId))
    .union(tx.select({ id: seats.gameId }).from(seats).where(hasClaimOf(userId)))
    .union(tx.select({ id: messages.gameId }).from(messages).where(eq(messages.userId, userId)));
  const inOrder = tx
    .select({ id: games.id })
    .from(games)
    .where(inArray(games.id, theirs))
    .orderBy(games.id)
    .for("no key update");
  await tx
    .update(games)
    .set({ version: sql`${games.version} + 1`, chatRevision: sql`${games.chatRevision} + 1` })
    .where(inArray(games.id, inOrder));
}

/** After a new display name, new quiet hours, or a guest's upgrade. A guest keeps the name that a host gave them. */
export async function refreshSeatsOf(userId: string): Promise<void> {
  await db().transaction(async (tx) => {
    await raiseVersions(tx, userId);
    const [user] = await tx.select().from(users).where(eq(users.id, userId));
    if (user?.username) await renameSeatsOf(tx, userId, user.displayName);
  });
  // An empty change winds each game's clock and tells its players.
  await changeOpenGames(userId, () => null);
}

/**
 * Before an account is deleted: leaves its open games, which go on, and takes its name and its chat out of all of
 * them. `keepName` is for a guest who is only being tidied away.
 */
export async function forgetPlayer(userId: string, { keepName = false } = {}): Promise<void> {
  await changeOpenGames(userId, async (draft) => {
    await leave(draft, userId);
    // Here as well as below, so that the hint brings the new name to those who are watching.
    for (const seat of draft.seats) if (seat.userId === userId && !keepName) seat.name = DELETED_PLAYER;
    return null;
  });
  await db().transaction(async (tx) => {
    await raiseVersions(tx, userId);
    await tx
      .update(seats)
      .set({ userId: null, ...(!keepName && { name: DELETED_PLAYER }) })
      .where(eq(seats.userId, userId));
    await dropClaimsOf(tx, userId);
    await tx
      .update(games)
      .set({ hostId: sql`nullif(${games.hostId}, ${userId})`, rematchBy: sql`nullif(${games.rematchBy}, ${userId})` })
      .where(or(eq(games.hostId, userId), eq(games.rematchBy, userId)));
    await tx.delete(messages).where(eq(messages.userId, userId));
    await tx.delete(members).where(eq(members.userId, userId));
  });
}
