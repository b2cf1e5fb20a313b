import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, isNull, or, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { games } from "@/db/schema/games";
import { groupMembers, groups } from "@/db/schema/groups";
import { ok } from "@/lib/contracts/result";
import { friendlyOrigin } from "@/lib/games/origin";
import { endGame } from "@/lib/server/games/play";
import { ifOver } from "@/lib/server/games/refusals";
import { removeMember } from "./membership";
import { changeGames } from "./seats";
import { changeGroup, type GroupKey } from "./stored-group";

/** Calls open games off first, so that their screens hear of it. */
async function deleteGamesOf(groupId: string): Promise<void> {
  const theirs = await db()
    .select({ id: games.id, endedAt: games.endedAt })
    .from(games)
    .where(eq(games.groupId, groupId));
  const open = theirs.flatMap(({ id, endedAt }) => (endedAt ? [] : [id]));
  await changeGames(open, (draft) => {
    const refusal = ifOver(draft.game);
    if (!refusal) endGame(draft, "cancelled");
    return refusal;
  });
  for (const { id } of theirs) {
    await db().delete(games).where(eq(games.id, id));
    await nextTurn();
  }
}

/** A class takes its games with it, as they hold its pupils' names and answers. A circle's stay with their players. */
export async function deleteGroup(key: GroupKey): Promise<void> {
  if (key.kind === "class") await deleteGamesOf(key.id);
  await changeGroup(key, async (tx) => {
    if (key.kind === "class") await tx.delete(games).where(eq(games.groupId, key.id));
    await tx
      .update(games)
      .set({ ...friendlyOrigin, version: sql`${games.version} + 1` })
      .where(eq(games.groupId, key.id));
    await tx.delete(groups).where(eq(groups.id, key.id));
    return ok(null);
  });
}

/** To the account that has been in it longest, or else a guest. False when there is nobody, as in a class. */
export async function passOwnershipOn(key: GroupKey): Promise<boolean> {
  const passed = await changeGroup(key, async (tx, { group, members }) => {
    const others = members.filter(({ named, userId }) => !named && userId !== group.ownerId);
    const ownerId = (others.find(({ username }) => username !== null) ?? others[0])?.userId;
    if (ownerId) await tx.update(groups).set({ ownerId }).where(eq(groups.id, key.id));
    return ok(Boolean(ownerId));
  });
  return passed.ok && passed.value;
}

/**
 * Before a user is deleted. The children whom they brought to a circle leave with them; a pupil's name, which a
 * device only borrows for a time, becomes free.
 */
export async function leaveAllGroups(userId: string): Promise<void> {
  const owned = await db().select({ id: groups.id, kind: groups.kind }).from(groups).where(eq(groups.ownerId, userId));
  for (const key of owned) if (!(await passOwnershipOn(key))) await deleteGroup(key);
  const theirs = await db()
    .select({ memberId: groupMembers.id, id: groups.id, kind: groups.kind })
    .from(groupMembers)
    .innerJoin(groups, eq(groups.id, groupMembers.groupId))
    .where(or(eq(groupMembers.userId, userId), and(eq(groupMembers.holderId, userId), isNull(groupMembers.heldUntil))));
  for (const { memberId, ...key } of theirs) await removeMember(key, memberId);
}
