import { and, eq, getTableColumns, not, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { groupMembers, groups } from "@/db/schema/groups";
import { withDistinctNames } from "@/lib/contracts/distinct-names";
import type { GroupKind } from "@/lib/contracts/groups";
import { isUuid } from "@/lib/contracts/ids";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { type Person, personColumns, toPerson } from "@/lib/server/accounts/person";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { withFollowUps } from "@/lib/server/platform/follow-ups";

/** `isOpen` says whether a class's code shows its names and lets them be tapped. */
export type GroupRow = typeof groups.$inferSelect & { isOpen: boolean };

export const groupColumns = {
  ...getTableColumns(groups),
  isOpen: sql<boolean>`coalesce(${groups.openUntil} > ${databaseNow} and not ${groups.locked}, false)`,
};

export type GroupMember = Pick<Person, "name" | "username" | "token"> & {
  /** The membership's id, which a seat points at. */
  id: string;
  /** A name without an account, who plays on someone's device. */
  named: boolean;
  /** Who rolls for them: the user, or the holder of the name. Null while a name is free. */
  userId: string | null;
  sitsOut: boolean;
  /** A user's own. A named person has none. */
  timeZone: string | null;
};

/** A group as read, with its members in the order they joined, and no two of the same name. */
export type StoredGroup = { group: GroupRow; members: GroupMember[] };

/** With the kind, so that one kind's pages and routes can never reach a group of the other. */
export type GroupKey = { id: string; kind: GroupKind };

/** The same for a group that doesn't exist and one that the caller may not see. */
function noSuchGroup(): Failure {
  return fail("not_found", "groupFailures.noSuchGroup");
}

export function noSuchMember(): Failure {
  return fail("not_found", "groupFailures.noSuchMember");
}

async function readMembers(database: Database, groupId: string): Promise<GroupMember[]> {
  const rows = await database
    .select({
      ...personColumns,
      id: groupMembers.id,
      name: sql<string>`coalesce(${groupMembers.name}, ${users.displayName})`,
      named: sql<boolean>`${groupMembers.userId} is null`,
      userId: sql<string | null>`coalesce(${groupMembers.userId}, ${groupMembers.holderId})`,
      sitsOut: groupMembers.sitsOut,
      timeZone: users.timeZone,
    })
    .from(groupMembers)
    .leftJoin(users, eq(users.id, groupMembers.userId))
    .where(eq(groupMembers.groupId, groupId))
    .orderBy(groupMembers.joinedAt, groupMembers.name, groupMembers.id);
  return withDistinctNames(rows.map(toPerson));
}

/** Without its members. In a transaction, it takes the group's lock. */
export async function findGroup({ id, kind }: GroupKey, tx?: Database): Promise<GroupRow | null> {
  if (!isUuid(id)) return null;
  const found = (tx ?? db())
    .select(groupColumns)
    .from(groups)
    .where(and(eq(groups.id, id), eq(groups.kind, kind), not(groups.deleting)));
  const [group] = await (tx ? found.for("no key update") : found);
  return group ?? null;
}

export async function loadGroup(key: GroupKey, tx?: Database): Promise<StoredGroup | null> {
  const group = await findGroup(key, tx);
  return group && { group, members: await readMembers(tx ?? db(), group.id) };
}

/** For its owner and the users among its members. Holding a name, as a tablet does, is not enough. */
export async function readGroup(viewer: Viewer, key: GroupKey): Promise<Result<StoredGroup>> {
  const stored = await loadGroup(key);
  const isMember = stored?.members.some(({ named, userId }) => !named && userId === viewer.id);
  return stored && (isMember || stored.group.ownerId === viewer.id) ? ok(stored) : noSuchGroup();
}

/**
 * Runs `change` in a transaction that holds the group's lock, so changes to one group take turns on every server.
 * The caller has checked who is asking. A refusal undoes nothing, so refuse before writing. It finishes the
 * follow-ups that `change` records.
 */
export function changeGroup<Value>(
  key: GroupKey,
  change: (tx: Database, stored: StoredGroup) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return withFollowUps(async (tx) => {
    const stored = await loadGroup(key, tx);
    return stored ? change(tx, stored) : noSuchGroup();
  });
}
