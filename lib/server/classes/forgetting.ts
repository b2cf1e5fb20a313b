import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, inArray, isNotNull, isNull, lte, ne, notExists, type SQL } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { boards } from "@/db/schema/boards";
import { lessons } from "@/db/schema/classes";
import { decks } from "@/db/schema/decks";
import { games, seats } from "@/db/schema/games";
import { groupMembers, groups } from "@/db/schema/groups";
import { members } from "@/db/schema/members";
import { CLASS_SUBJECT } from "@/lib/contracts/groups";
import { ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { eraseUnheldMessages } from "@/lib/server/chat/stored-messages";
import { giveSeat } from "@/lib/server/games/clock";
import { deleteUnlessMentioned, forgetPlayer } from "@/lib/server/games/players";
import { changeSeats } from "@/lib/server/groups/seats";
import { publishChange } from "@/lib/server/platform/broadcast";
import { type FollowUp, runFollowUp } from "@/lib/server/platform/follow-ups";

// A tablet only borrows a name. When it gives the name back it loses sight of the pupil's games.

const BELONGINGS = [members.userId, boards.ownerId, decks.ownerId, groupMembers.userId, groupMembers.holderId];

/** Tells tablets that have lost a name, and signs out each guest who has nothing else here. */
export async function dismissTablets(userIds: string[]): Promise<void> {
  publishChange(userIds, CLASS_SUBJECT);
  for (const id of userIds) {
    const ownsNothing = BELONGINGS.map((owner) => notExists(db().select().from(owner.table).where(eq(owner, id))));
    const isOnlyTablet = await db().$count(users, and(eq(users.id, id), isNull(users.usernameKey), ...ownsNothing));
    if (isOnlyTablet) {
      await forgetPlayer(id, { keepName: true });
      await deleteUnlessMentioned(id);
    }
    await nextTurn();
  }
}

/** A table's seats go in one change, so that the server doesn't play on while its names are freed one by one. */
async function vacateSeats(held: { id: string; tabletId: string | null }[]): Promise<void> {
  const tabletOf = new Map<string | null, string | null>(held.map(({ id, tabletId }) => [id, tabletId]));
  const pupilIds = held.map(({ id }) => id);
  const theirs = await db()
    .select({ gameId: seats.gameId, seatId: seats.id })
    .from(seats)
    .where(and(inArray(seats.groupMemberId, pupilIds), isNotNull(seats.userId)));
  await changeSeats(theirs, (draft, seat) => {
    if (seat.userId === tabletOf.get(seat.groupMemberId)) giveSeat(draft, seat, null);
  });
}

/** Frees the pupils' names that `which` picks. A name goes after its seats, so that doing it again finishes the job. */
export async function forgetNames(which: SQL | undefined): Promise<void> {
  const isHeld = and(which, isNotNull(groupMembers.heldUntil));
  const held = await db()
    .select({ id: groupMembers.id, tabletId: groupMembers.holderId, teacherId: groups.ownerId })
    .from(groupMembers)
    .innerJoin(groups, eq(groups.id, groupMembers.groupId))
    .where(isHeld);
  if (held.length === 0) return;
  await vacateSeats(held);
  for (const { id, tabletId } of held) {
    await db()
      .update(groupMembers)
      .set({ holderId: null, heldUntil: null, heldByCode: null })
      .where(
        and(
          isHeld,
          eq(groupMembers.id, id),
          tabletId ? eq(groupMembers.holderId, tabletId) : isNull(groupMembers.holderId),
        ),
      );
  }
  publishChange(new Set(held.map(({ teacherId }) => teacherId)), CLASS_SUBJECT);
  await dismissTablets([...new Set(held.flatMap(({ tabletId }) => tabletId ?? []))]);
}

/** For a request: a class's names or one of them, or else a tablet's. The worker finds due names again by itself. */
export const forgetHeldNames: FollowUp<{ classId: string; pupilId?: string } | { tabletId: string; keepIn?: string }> =
  {
    kind: "forget-held-names",
    run(which) {
      const { id, groupId, holderId } = groupMembers;
      if ("classId" in which) return forgetNames(which.pupilId ? eq(id, which.pupilId) : eq(groupId, which.classId));
      return forgetNames(and(eq(holderId, which.tabletId), which.keepIn ? ne(groupId, which.keepIn) : undefined));
    },
  };

/** "That's not me", or handing the tablet back. */
export async function leaveClass(viewer: Viewer): Promise<Result> {
  await runFollowUp(forgetHeldNames, { tabletId: viewer.id });
  return ok(null);
}

/** Once a lesson is over, a pupil's chat lasts only as long as a tablet remembers them. */
export async function forgetDueNames(): Promise<void> {
  await forgetNames(lte(groupMembers.heldUntil, databaseNow));
  const over = db().select({ id: lessons.id }).from(lessons).where(isNotNull(lessons.endedAt));
  await eraseUnheldMessages(inArray(games.lessonId, over));
}
