import { randomUUID } from "node:crypto";
import { and, eq, exists, inArray, isNotNull, not, or, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { afterCommit } from "@/db/last-commit";
import { users } from "@/db/schema/accounts";
import { circleGames, circleInvitations, circles } from "@/db/schema/circles";
import { blocks, friendships } from "@/db/schema/friends";
import { groupMembers, groups } from "@/db/schema/groups";
import type { Invitation, NewCircleInput } from "@/lib/contracts/circles";
import { fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { presetBoards } from "@/lib/engine/presets";
import { defaultRules } from "@/lib/engine/rules";
import { policyOf } from "@/lib/games/policy";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { involving, otherThan } from "@/lib/server/friends/pairs";
import { changeAs } from "@/lib/server/games/change";
import { withdrawRematch } from "@/lib/server/games/rematch";
import type { Draft, GameRow } from "@/lib/server/games/stored-game";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { recordFollowUp } from "@/lib/server/platform/follow-ups";
import { wakeJob } from "@/lib/server/platform/jobs";
import { makeSecret } from "@/lib/server/platform/secrets";
import { ifInTooMany } from "./members";
import { TALLY_JOB } from "./tally";

type Settings = Pick<GameRow, "board" | "rules" | "pace" | "turnLimit" | "deckId">;
type MemberRow = typeof groupMembers.$inferInsert;
type Founding = { id: string; name: string; ownerId: string };

const usualSettings: Settings = {
  board: presetBoards.classic,
  rules: defaultRules,
  pace: "days",
  turnLimit: null,
  deckId: null,
};

async function insertCircle(tx: Database, group: Founding, settings: Settings, members: MemberRow[]): Promise<void> {
  const { board, rules, pace, turnLimit, deckId } = settings;
  await tx.insert(groups).values({ ...group, kind: "circle", chatOn: true });
  await tx
    .insert(circles)
    .values({ groupId: group.id, inviteToken: makeSecret(16), board, rules, pace, turnLimit, deckId });
  // A moment apart, as the order of joining says which of two Sams is "Sam 2".
  const joined = members.map((member, index) => {
    return { ...member, joinedAt: sql`${databaseNow} - ${members.length - index} * interval '1 millisecond'` };
  });
  await tx.insert(groupMembers).values(joined);
}

/** Nobody is asked here, so someone who takes invitations only from friends isn't `added`. A block leaves them out. */
function whoMayCome(founderId: string, userIds: string[]): Promise<{ id: string; added: boolean }[]> {
  const blocked = or(
    and(eq(blocks.blockerId, founderId), eq(blocks.blockedId, users.id)),
    and(eq(blocks.blockerId, users.id), eq(blocks.blockedId, founderId)),
  );
  const friends = and(involving(founderId), eq(otherThan(founderId), users.id), friendships.accepted);
  const open = or(
    eq(users.id, founderId),
    not(users.friendsOnly),
    exists(db().select().from(friendships).where(friends)),
  );
  return db()
    .select({ id: users.id, added: sql<boolean>`${open}` })
    .from(users)
    .where(and(inArray(users.id, userIds), not(exists(db().select().from(blocks).where(blocked)))));
}

/** The game keeps its own, for those who don't come along. */
async function copyChat(tx: Database, { game, seats }: Draft, groupId: string, userIds: string[]): Promise<void> {
  const memberOfSeat = JSON.stringify(Object.fromEntries(seats.map((seat) => [seat.id, seat.groupMemberId])));
  await tx.execute(sql`
    insert into messages (group_id, id, user_id, player_ids, text, reaction, at)
    select ${groupId}::uuid, id, user_id, member_ids, text, reaction, at
    from messages, lateral (select array(select (${memberOfSeat}::text::jsonb ->> seat::text)::uuid
      from unnest(player_ids) seat) as member_ids) as authors
    where game_id = ${game.id} and user_id in ${userIds} and array_position(member_ids, null) is null`);
  await tx.update(groups).set({ chatRevision: game.chatRevision }).where(eq(groups.id, groupId));
}

/** In the game's own commit, so that two who press at once end up in one circle. */
async function foundOn(draft: Draft, group: Founding): Promise<void> {
  const groupId = group.id;
  const seated = draft.seats.flatMap(({ userId }) => userId ?? []);
  const people = await whoMayCome(group.ownerId, [group.ownerId, ...seated]);
  const userIds = people.flatMap(({ id, added }) => (added ? id : []));
  const invited = people.flatMap(({ id, added }) => (added ? [] : { groupId, userId: id }));
  const seatOf = (id: string): number => draft.seats.findIndex(({ userId, kind }) => userId === id && kind !== "local");
  const members: MemberRow[] = userIds
    .toSorted((a, b) => seatOf(a) - seatOf(b))
    .map((userId) => ({ id: randomUUID(), groupId, userId }));
  for (const seat of draft.seats) {
    if (!seat.userId || !userIds.includes(seat.userId)) continue;
    if (seat.kind === "local") members.push({ id: randomUUID(), groupId, name: seat.name, holderId: seat.userId });
    const member = seat.kind === "local" ? members.at(-1) : members.find(({ userId }) => userId === seat.userId);
    seat.groupMemberId = member?.id ?? null;
  }
  draft.game.origin = "circle";
  draft.game.groupId = groupId;
  draft.writes.push(async (tx) => {
    await insertCircle(tx, group, draft.game, members);
    await tx.insert(circleGames).values({ gameId: draft.game.id, groupId });
    await copyChat(tx, draft, groupId, userIds);
    if (invited.length > 0) await tx.insert(circleInvitations).values(invited);
    if (draft.game.rematchId) await recordFollowUp(tx, withdrawRematch, { gameId: draft.game.rematchId });
  });
  draft.afterwards.push(() => wakeJob(TALLY_JOB));
}

/** A game that is in a circle already gives that circle. */
export async function createCircle(viewer: Viewer, { name, gameId }: NewCircleInput): Promise<Result<{ id: string }>> {
  const group = { id: randomUUID(), name, ownerId: viewer.id };
  const admit = async (): Promise<Result> =>
    (await ifInTooMany(viewer)) ?? (await ifOverQuota(viewer)) ?? checkLimit("create-game", viewer.id);
  if (gameId === undefined) {
    const allowed = await admit();
    if (!allowed.ok) return allowed;
    await db().transaction((tx) => insertCircle(tx, group, usualSettings, [{ groupId: group.id, userId: viewer.id }]));
    return ok({ id: group.id });
  }
  const founded = await changeAs(viewer, gameId, async (draft) => {
    const { game } = draft;
    if (policyOf(game.origin).sharedBy === "host") return fail("wrong_moment", "groupFailures.teacherOnly");
    if (game.status !== "finished") return fail("wrong_moment", "circleFailures.notFinished");
    const allowed = await admit();
    if (!allowed.ok) return allowed;
    if (!game.groupId) await foundOn(draft, group);
    return null;
  });
  // A game's commit leaves its follow-ups to the worker, and this one shouldn't wait that long.
  const offered = founded.ok && founded.value.game.rematch;
  if (offered) await afterCommit(() => withdrawRematch.run(offered));
  return mapResult(founded, ({ game }) => ({ id: game.groupId ?? group.id }));
}

/** The names of those who played the game that it was made of, and have yet to say whether they join. */
export async function listInvited(groupId: string): Promise<string[]> {
  const rows = await db()
    .select({ name: users.displayName })
    .from(circleInvitations)
    .innerJoin(users, eq(users.id, circleInvitations.userId))
    .where(eq(circleInvitations.groupId, groupId))
    .orderBy(users.displayName);
  return rows.map(({ name }) => name);
}

/** The circles that a user was invited to in this way. They join by the link, so there is none while that is off. */
export function listInvitations(userId: string): Promise<Invitation[]> {
  return db()
    .select({ id: groups.id, name: groups.name, invite: sql<string>`${circles.inviteToken}` })
    .from(circleInvitations)
    .innerJoin(groups, eq(groups.id, circleInvitations.groupId))
    .innerJoin(circles, eq(circles.groupId, groups.id))
    .where(and(eq(circleInvitations.userId, userId), isNotNull(circles.inviteToken)))
    .orderBy(groups.createdAt);
}
