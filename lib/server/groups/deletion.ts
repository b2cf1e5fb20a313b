import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, inArray, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { games } from "@/db/schema/games";
import { groupMembers, groups } from "@/db/schema/groups";
import { ok } from "@/lib/contracts/result";
import { friendlyOrigin } from "@/lib/games/origin";
import { suspendedAmong } from "@/lib/server/accounts/suspension";
import { loadMembers } from "@/lib/server/games/load";
import { endGame } from "@/lib/server/games/play";
import { ifOver } from "@/lib/server/games/refusals";
import { type FollowUp, recordFollowUp, withFollowUps } from "@/lib/server/platform/follow-ups";
import { retireCode } from "./join-codes";
import { eraseMember } from "./membership";
import { changeGames, changeSeats, dropSeat, seatsOfMember } from "./seats";
import { changeGroup, type GroupKey, type StoredGroup } from "./stored-group";

/** A class takes its games with it, as they hold its pupils' names and answers. Open ones end first, so screens hear. */
export const eraseClass: FollowUp<{ groupId: string }> = {
  kind: "erase-class",
  async run({ groupId }) {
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
    // A pupil who was moved here still has seats in their earlier class's games.
    const pupils = await db()
      .select({ id: groupMembers.id })
      .from(groupMembers)
      .where(eq(groupMembers.groupId, groupId));
    for (const { id } of pupils) await changeSeats(await seatsOfMember(db(), id), dropSeat);
    await db().delete(groups).where(eq(groups.id, groupId));
  },
};

/** From the first commit on nobody can find it, or start a game in it. A circle's games stay with their players. */
export function deleteGroup({ id: groupId, kind }: GroupKey): Promise<void> {
  return withFollowUps(async (tx) => {
    await tx.update(groups).set({ deleting: true }).where(eq(groups.id, groupId));
    await retireCode({ groupId }, tx);
    if (kind === "class") return recordFollowUp(tx, eraseClass, { groupId });
    await tx
      .update(games)
      .set({ ...friendlyOrigin, version: sql`${games.version} + 1` })
      .where(eq(games.groupId, groupId));
    await tx.delete(groups).where(eq(groups.id, groupId));
  });
}

/** A group's open games are hosted by whoever owns it now. */
export const rehostGames: FollowUp<{ groupId: string }> = {
  kind: "rehost-games",
  async run({ groupId }) {
    const open = await db()
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.groupId, groupId), isNull(games.endedAt)));
    await changeGames(
      open.map(({ id }) => id),
      async (draft) => {
        const [group] = await db().select().from(groups).where(eq(groups.id, groupId));
        if (!group) return null;
        draft.game.hostId = group.ownerId;
        draft.people.push(...(await loadMembers([group.ownerId])));
        return ifOver(draft.game);
      },
    );
  },
};

export async function setOwner(tx: Database, groupId: string, ownerId: string): Promise<void> {
  await tx.update(groups).set({ ownerId }).where(eq(groups.id, groupId));
  await recordFollowUp(tx, rehostGames, { groupId });
}

/** The account that has been in it longest, or else a guest, and last someone suspended. A class has none. */
export async function heirOf(tx: Database, { group, members }: StoredGroup): Promise<string | undefined> {
  const others = members.filter(({ named, userId }) => !named && userId !== group.ownerId);
  const ids = others
    .toSorted((a, b) => Number(!a.username) - Number(!b.username))
    .flatMap(({ userId }) => userId ?? []);
  const suspended = await suspendedAmong(ids, tx);
  return ids.find((id) => !suspended.has(id)) ?? ids[0];
}

/** False when there is nobody to take it. */
async function passOwnershipOn(key: GroupKey): Promise<boolean> {
  const passed = await changeGroup(key, async (tx, stored) => {
    const heirId = await heirOf(tx, stored);
    if (heirId) await setOwner(tx, key.id, heirId);
    return ok(Boolean(heirId));
  });
  return passed.ok && passed.value;
}

/** A user leaves with the children whom they brought. The group passes on if it was theirs, or else goes with them. */
export const leaveGroup: FollowUp<GroupKey & { userId: string }> = {
  kind: "leave-group",
  async run({ userId, ...key }) {
    const owned = await db().$count(groups, and(eq(groups.id, key.id), eq(groups.ownerId, userId)));
    if (owned && !(await passOwnershipOn(key))) return deleteGroup(key);
    const childrenFirst = await db()
      .select({ id: groupMembers.id })
      .from(groupMembers)
      .where(and(eq(groupMembers.groupId, key.id), cameWith(userId)))
      .orderBy(isNotNull(groupMembers.userId));
    for (const { id } of childrenFirst) await eraseMember.run({ ...key, memberId: id });
  },
};

/** Not a pupil's name, which a device only borrows for a time. */
function cameWith(userId: string): SQL | undefined {
  return or(eq(groupMembers.userId, userId), and(eq(groupMembers.holderId, userId), isNull(groupMembers.heldUntil)));
}

/** A step of deleting a user. */
export async function leaveAllGroups(userId: string): Promise<void> {
  const joined = db().select({ id: groupMembers.groupId }).from(groupMembers).where(cameWith(userId));
  const theirs = await db()
    .select({ id: groups.id, kind: groups.kind })
    .from(groups)
    .where(or(eq(groups.ownerId, userId), inArray(groups.id, joined)));
  for (const key of theirs) await leaveGroup.run({ ...key, userId });
}
