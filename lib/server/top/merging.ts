import { and, eq, inArray, isNull, or, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import { boards } from "@/db/schema/boards";
import { messages } from "@/db/schema/chat";
import { circleGames, scores } from "@/db/schema/circles";
import { deckCopies, decks } from "@/db/schema/decks";
import { blocks } from "@/db/schema/friends";
import { groupMembers, groups } from "@/db/schema/groups";
import { reports, suspensions } from "@/db/schema/owner";
import type { HandOverInput } from "@/lib/contracts/circles";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { suspendedAmong } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { addScores } from "@/lib/server/circles/scores";
import { asMember, changeCircle, unlessOwner } from "@/lib/server/circles/stored-circle";
import { movePlayer } from "@/lib/server/games/players";
import { changeSeats, seatsOfMember } from "@/lib/server/groups/seats";
import { noSuchMember } from "@/lib/server/groups/stored-group";
import { type FollowUp, recordFollowUp } from "@/lib/server/platform/follow-ups";
import { removeUser } from "./deletion";

// A guest who turns out to be someone else here is merged into them: everything moves, and the guest is deleted.

type Merge = { guestId: string; heirId: string };

/** A game that is still to be scored counts once, for the seat that the heir has in it. */
async function pointSeatsAt(circleId: string, memberId: string, heirsId: string): Promise<void> {
  const unscored = await db()
    .select({ id: circleGames.gameId })
    .from(circleGames)
    .where(and(eq(circleGames.groupId, circleId), eq(circleGames.tallied, false)));
  await changeSeats(await seatsOfMember(db(), memberId), ({ game, seats }, seat) => {
    const isSecond = seats.some(({ groupMemberId }) => groupMemberId === heirsId);
    seat.groupMemberId = isSecond && unscored.some(({ id }) => id === game.id) ? null : heirsId;
  });
}

/** Where both are members they become one, with the sum of their points and the earlier place in the list. */
async function moveMemberships({ guestId, heirId }: Merge): Promise<void> {
  const all = await db()
    .select()
    .from(groupMembers)
    .where(inArray(groupMembers.userId, [guestId, heirId]));
  for (const { id, groupId, joinedAt } of all.filter(({ userId }) => userId === guestId)) {
    const heirs = all.find((other) => other.groupId === groupId && other.userId === heirId);
    if (heirs) await pointSeatsAt(groupId, id, heirs.id);
    await changeCircle(groupId, async (tx) => {
      await tx
        .update(groups)
        .set({ ownerId: heirId })
        .where(and(eq(groups.id, groupId), eq(groups.ownerId, guestId)));
      if (!heirs) {
        await tx.update(groupMembers).set({ userId: heirId }).where(eq(groupMembers.id, id));
        return ok(null);
      }
      for (const { season, ...score } of await tx.delete(scores).where(eq(scores.memberId, id)).returning())
        await addScores(tx, season, [{ ...score, memberId: heirs.id }]);
      if (joinedAt < heirs.joinedAt)
        await tx.update(groupMembers).set({ joinedAt }).where(eq(groupMembers.id, heirs.id));
      await tx.delete(groupMembers).where(eq(groupMembers.id, id));
      return ok(null);
    });
  }
}

/** Blocks and reports move too, so that a merge is no way to shake one off. */
async function moveBelongings(tx: Database, { guestId, heirId }: Merge): Promise<void> {
  const owners = [
    groupMembers.holderId,
    messages.userId,
    boards.ownerId,
    decks.ownerId,
    deckCopies.chosenBy,
    reports.authorId,
    reports.reporterId,
  ];
  for (const owner of owners)
    await tx.execute(
      sql`update ${owner.table} set ${sql.identifier(owner.name)} = ${heirId} where ${eq(owner, guestId)}`,
    );
  const theirs = await tx
    .delete(blocks)
    .where(or(eq(blocks.blockerId, guestId), eq(blocks.blockedId, guestId)))
    .returning();
  const moved = theirs
    .map((block) => (block.blockerId === guestId ? { ...block, blockerId: heirId } : { ...block, blockedId: heirId }))
    .filter(({ blockerId, blockedId }) => blockerId !== blockedId);
  if (moved.length > 0) await tx.insert(blocks).values(moved).onConflictDoNothing();
}

export const mergeGuest: FollowUp<Merge> = {
  kind: "merge-guest",
  async run(merge) {
    const [heir] = await db().select().from(users).where(eq(users.id, merge.heirId));
    if (heir) {
      await db().transaction((tx) => moveBelongings(tx, merge));
      await moveMemberships(merge);
      await movePlayer(merge.guestId, heir);
    }
    await removeUser(merge.guestId, { keepName: true });
  },
};

/**
 * The caller has made sure that the two are one person. Once this commits the guest is locked out, and the rest follows
 * by itself. False, with nothing done, unless one is a guest and the other someone else, and neither is locked out.
 */
export async function beginMerge(tx: Database, { guestId, heirId }: Merge): Promise<boolean> {
  const both = await tx
    .select({ id: users.id })
    .from(users)
    .where(or(and(eq(users.id, guestId), isNull(users.usernameKey)), eq(users.id, heirId)))
    .orderBy(users.id)
    .for("no key update");
  if (both.length < 2 || (await suspendedAmong([guestId, heirId], tx)).size > 0) return false;
  await tx.insert(suspensions).values({ userId: guestId });
  await tx.delete(sessions).where(eq(sessions.userId, guestId));
  await recordFollowUp(tx, mergeGuest, { guestId, heirId });
  return true;
}

/** For a guest who has lost their browser and joined a circle again. Its owner vouches for them, but never for themselves. */
export function handOverPlace(viewer: Viewer, { circleId, memberId, to }: HandOverInput): Promise<Result> {
  return asMember(viewer, { circleId, refuse: unlessOwner }, () =>
    changeCircle(circleId, async (tx, { members }) => {
      const [guestId, heirId] = [memberId, to].map((id) => members.find((one) => one.id === id && !one.named)?.userId);
      if (!guestId || !heirId) return noSuchMember();
      const begun = guestId !== viewer.id && heirId !== viewer.id && (await beginMerge(tx, { guestId, heirId }));
      return begun ? ok(null) : fail("invalid_input", "circleFailures.notTheirPlace");
    }),
  );
}
