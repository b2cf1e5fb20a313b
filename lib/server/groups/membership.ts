import { and, eq } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { groupMembers, groups } from "@/db/schema/groups";
import { unusedName } from "@/lib/contracts/distinct-names";
import { groupLimits } from "@/lib/contracts/groups";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { eraseMessages } from "@/lib/server/chat/stored-messages";
import { type FollowUp, recordFollowUp } from "@/lib/server/platform/follow-ups";
import { changeSeats, dropSeat, seatsOfMember } from "./seats";
import {
  changeGroup,
  type GroupKey,
  type GroupMember,
  type GroupRow,
  groupColumns,
  noSuchMember,
  type StoredGroup,
} from "./stored-group";

// Who is in a group. A class's and a circle's use cases check who is asking, and then come here.

type NewGroup = Pick<GroupRow, "kind" | "name" | "ownerId" | "chatOn">;

function ifNoRoom({ group, members }: StoredGroup, newcomers: number): Failure | null {
  const values = { max: groupLimits.members[group.kind], count: members.length + newcomers };
  return values.count > values.max
    ? fail("too_many_players", "groupFailures.noRoom", { values, field: "names" })
    : null;
}

/** An empty group, unless its owner has too many. */
export async function insertGroup(tx: Database, group: NewGroup): Promise<Result<GroupRow>> {
  await tx.select({ id: users.id }).from(users).where(eq(users.id, group.ownerId)).for("no key update");
  const owned = await tx.$count(groups, and(eq(groups.ownerId, group.ownerId), eq(groups.kind, group.kind)));
  if (owned >= groupLimits.owned)
    return fail("wrong_moment", "groupFailures.tooManyOwned", { values: { max: groupLimits.owned } });
  const [row] = await tx.insert(groups).values(group).returning(groupColumns);
  if (!row) throw new Error("A group was not stored");
  return ok(row);
}

/** Those who are members already stay as they are. */
export async function addUsers(tx: Database, stored: StoredGroup, userIds: string[]): Promise<Result> {
  const known = new Set(stored.members.flatMap(({ named, userId }) => (named ? [] : [userId])));
  const rows = [...new Set(userIds)].flatMap((userId) =>
    known.has(userId) ? [] : [{ groupId: stored.group.id, userId }],
  );
  const refusal = ifNoRoom(stored, rows.length);
  if (refusal) return refusal;
  if (rows.length > 0) await tx.insert(groupMembers).values(rows);
  return ok(null);
}

/** People without accounts, on the device of `holderId` if given. A second Sam becomes "Sam 2". */
export async function addNames(tx: Database, stored: StoredGroup, names: string[], holderId?: string): Promise<Result> {
  const refusal = ifNoRoom(stored, names.length);
  if (refusal) return refusal;
  const rows: { groupId: string; name: string; holderId?: string }[] = [];
  for (const wish of names)
    rows.push({ groupId: stored.group.id, name: unusedName([...stored.members, ...rows], wish), holderId });
  if (rows.length > 0) await tx.insert(groupMembers).values(rows);
  return ok(null);
}

/** A named person joins another group, with all that they have played. Both groups are locked. */
export async function moveMember(tx: Database, member: GroupMember, to: StoredGroup): Promise<Result> {
  const refusal = ifNoRoom(to, 1);
  if (refusal) return refusal;
  const name = unusedName(to.members, member.name);
  await tx.update(groupMembers).set({ groupId: to.group.id, name }).where(eq(groupMembers.id, member.id));
  if (name !== member.name) await recordFollowUp(tx, renameSeats, { memberId: member.id });
  return ok(null);
}

export const renameSeats: FollowUp<{ memberId: string }> = {
  kind: "rename-seats",
  run: async ({ memberId }) =>
    changeSeats(await seatsOfMember(db(), memberId), async (_draft, seat) => {
      // Read for each game, so that of two renamings the later one wins everywhere.
      const [member] = await db().select().from(groupMembers).where(eq(groupMembers.id, memberId));
      if (seat.groupMemberId === memberId) seat.name = member?.name ?? seat.name;
    }),
};

/** Renames a named person, in their games too. */
export function renameMember(key: GroupKey, memberId: string, name: string): Promise<Result> {
  return changeGroup(key, async (tx, { members }) => {
    if (!members.some(({ id, named }) => id === memberId && named)) return noSuchMember();
    const others = members.filter(({ id }) => id !== memberId);
    if (unusedName(others, name) !== name)
      return fail("invalid_input", "groupFailures.nameListed", { values: { name }, field: "name" });
    await tx.update(groupMembers).set({ name }).where(eq(groupMembers.id, memberId));
    await recordFollowUp(tx, renameSeats, { memberId });
    return ok(null);
  });
}

/** The row goes last, as it is the way to their seats. A game that starts meanwhile needs another pass. */
export const eraseMember: FollowUp<GroupKey & { memberId: string }> = {
  kind: "erase-member",
  async run({ memberId, ...key }) {
    for (;;) {
      await changeSeats(await seatsOfMember(db(), memberId), dropSeat);
      const erased = await changeGroup(key, async (tx) => {
        if ((await seatsOfMember(tx, memberId)).length > 0) return ok(false);
        await eraseMessages(tx, { groupId: key.id }, { playerId: memberId });
        await tx.delete(groupMembers).where(eq(groupMembers.id, memberId));
        return ok(true);
      });
      if (!erased.ok || erased.value) return;
    }
  },
};

/** A user keeps their seats. A named person exists only here, so they leave their games, and their name goes too. */
export function removeMember({ id, kind }: GroupKey, memberId: string): Promise<Result> {
  return changeGroup({ id, kind }, async (tx) => {
    await recordFollowUp(tx, eraseMember, { id, kind, memberId });
    return ok(null);
  });
}
