import { and, eq, gt, isNull, lt, lte, notExists, or, type SQL } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { mailTokens, sessions, users } from "@/db/schema/accounts";
import { boards } from "@/db/schema/boards";
import { challenges } from "@/db/schema/credentials";
import { decks } from "@/db/schema/decks";
import { deviceLinks, rejoinRequests } from "@/db/schema/devices";
import { groupMembers } from "@/db/schema/groups";
import { members } from "@/db/schema/members";
import { DAY, limits } from "@/lib/contracts/limits";
import { removeUser } from "@/lib/server/top/deletion";

const GUESTS_AT_A_TIME = 50;

/** A guest who saved a board or a deck is kept, as it would go with them, and others may have its link. */
function isIdleGuest(): SQL | undefined {
  const longAgo = secondsFromNow(-limits.guestDays * DAY);
  const playedSince = or(isNull(members.endedAt), gt(members.endedAt, longAgo));
  return and(
    isNull(users.usernameKey),
    lt(users.createdAt, longAgo),
    notExists(db().select().from(groupMembers).where(eq(groupMembers.userId, users.id))),
    notExists(
      db()
        .select()
        .from(members)
        .where(and(eq(members.userId, users.id), playedSince)),
    ),
    notExists(db().select().from(boards).where(eq(boards.ownerId, users.id))),
    notExists(db().select().from(decks).where(eq(decks.ownerId, users.id))),
  );
}

/** Their name stays on their seats, so other people's replays still make sense. True when more may be waiting. */
export async function removeIdleGuests(): Promise<boolean> {
  const idle = await db().select({ id: users.id }).from(users).where(isIdleGuest()).limit(GUESTS_AT_A_TIME);
  for (const { id } of idle) {
    // The batch takes a while, and a guest may come back during it.
    if (await db().$count(users, and(eq(users.id, id), isIdleGuest()))) await removeUser(id, { keepName: true });
  }
  return idle.length === GUESTS_AT_A_TIME;
}

export async function removeExpiredSecrets(): Promise<void> {
  await db().delete(sessions).where(lte(sessions.expiresAt, databaseNow));
  await db().delete(challenges).where(lte(challenges.expiresAt, databaseNow));
  await db().delete(deviceLinks).where(lte(deviceLinks.expiresAt, databaseNow));
  await db().delete(rejoinRequests).where(lte(rejoinRequests.expiresAt, databaseNow));
  // For a week, whoever opens a dead link is told why it is dead.
  await db()
    .delete(mailTokens)
    .where(lte(mailTokens.expiresAt, secondsFromNow(-7 * DAY)));
}
