import { and, eq, inArray, isNotNull, isNull, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { sessions, users } from "@/db/schema/accounts";
import { lessons } from "@/db/schema/classes";
import { groupMembers, groups } from "@/db/schema/groups";
import { suspensions } from "@/db/schema/owner";
import { ok } from "@/lib/contracts/result";
import { ifSuspended, suspendedAmong } from "@/lib/server/accounts/suspension";
import { changeCircle, userIdsOf } from "@/lib/server/circles/stored-circle";
import { forgetNames } from "@/lib/server/classes/forgetting";
import { followSuspension } from "@/lib/server/games/players";
import { heirOf, setOwner } from "@/lib/server/groups/deletion";
import { type FollowUp, recordFollowUp } from "@/lib/server/platform/follow-ups";

// Suspending someone, or lifting it, so that nobody is left waiting for them.

/** Each of their circles gets an owner who can sign in, if it has one. Its lock also waits for a game that is starting. */
async function passCirclesOn(userId: string): Promise<void> {
  const theirs = await db()
    .select({ id: groupMembers.groupId })
    .from(groupMembers)
    .where(eq(groupMembers.userId, userId));
  for (const { id } of theirs) {
    await changeCircle(id, async (tx, stored) => {
      const suspended = await suspendedAmong(userIdsOf(stored), tx);
      const heirId = suspended.has(stored.group.ownerId) && (await heirOf(tx, stored));
      if (heirId && !suspended.has(heirId)) await setOwner(tx, id, heirId);
      return ok(null);
    });
  }
}

/** A lesson plays on to its end time without its teacher, but nobody else could resume a paused one. */
async function endPausedLessons(teacherId: string): Promise<void> {
  const taught = db().select({ id: groups.id }).from(groups).where(eq(groups.ownerId, teacherId));
  await db()
    .update(lessons)
    .set({ endsAt: sql`least(${lessons.endsAt}, ${databaseNow})` })
    .where(and(inArray(lessons.groupId, taught), isNotNull(lessons.pausedAt), isNull(lessons.endedAt)));
}

export const applySuspension: FollowUp<{ userId: string }> = {
  kind: "apply-suspension",
  async run({ userId }) {
    await passCirclesOn(userId);
    if (await ifSuspended(db(), userId)) {
      await endPausedLessons(userId);
      await forgetNames(eq(groupMembers.holderId, userId));
    }
    await followSuspension(userId);
  },
};

/** False if it was so already. Their API tokens are sessions too, and their streams and push alerts end with those. */
export async function markSuspended(tx: Database, userId: string, on: boolean): Promise<boolean> {
  await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("no key update");
  const changed = on
    ? await tx.insert(suspensions).values({ userId }).onConflictDoNothing().returning()
    : await tx.delete(suspensions).where(eq(suspensions.userId, userId)).returning();
  if (changed.length === 0) return false;
  if (on) await tx.delete(sessions).where(eq(sessions.userId, userId));
  await recordFollowUp(tx, applySuspension, { userId });
  return true;
}
