import { and, eq, isNotNull } from "drizzle-orm";
import { db } from "@/db/client";
import { circleInvitations, circles } from "@/db/schema/circles";
import { groupMembers, groups } from "@/db/schema/groups";
import type { CircleInput, CircleMember, MemberChangeInput, MemberInput } from "@/lib/contracts/circles";
import { circleLimits } from "@/lib/contracts/groups";
import { type Failure, fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Board } from "@/lib/engine/board";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { blockersOf } from "@/lib/server/games/invitees";
import { leaveGroup } from "@/lib/server/groups/deletion";
import { addNames, addUsers, removeMember, renameMember } from "@/lib/server/groups/membership";
import { loadGroup, noSuchMember, type StoredGroup } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { recordFollowUp } from "@/lib/server/platform/follow-ups";
import { makeSecret } from "@/lib/server/platform/secrets";
import { asMember, changeCircle, circleKey, tellMembers, unlessOwner, userIdsOf, withTokens } from "./stored-circle";

export type CirclePreview = {
  board: Board;
  id: string;
  name: string;
  members: Pick<CircleMember, "name" | "token">[];
  joined: boolean;
};

export async function ifInTooMany({ id }: Viewer): Promise<Failure | null> {
  const values = { max: circleLimits.joined };
  const full = (await db().$count(groupMembers, eq(groupMembers.userId, id))) >= values.max;
  return full ? fail("wrong_moment", "circleFailures.tooManyCircles", { values }) : null;
}

/** To someone whom a member has blocked, the link is as dead as one that was turned off. */
export async function previewCircle(
  viewer: Viewer | null,
  { token }: { token: string },
): Promise<Result<CirclePreview>> {
  const dead = fail("not_found", "circleFailures.deadLink");
  if (!/^[\w-]{22}$/.test(token)) return dead;
  const [linked] = await db()
    .select({ id: circles.groupId, board: circles.board })
    .from(circles)
    .where(eq(circles.inviteToken, token));
  const stored = linked && (await loadGroup(circleKey(linked.id)));
  if (!linked || !stored) return dead;
  const joined = viewer !== null && userIdsOf(stored).includes(viewer.id);
  if (viewer && !joined && (await blockersOf(viewer.id, userIdsOf(stored))).size > 0) return dead;
  const members = withTokens(stored.members).map(({ name, token }) => ({ name, token }));
  return ok({ id: stored.group.id, name: stored.group.name, board: linked.board, members, joined });
}

/** They play from the next game on, also in the middle of a season. */
export async function joinCircle(viewer: Viewer, input: { token: string }): Promise<Result<{ id: string }>> {
  const preview = await previewCircle(viewer, input);
  if (!preview.ok) return preview;
  const { id, joined } = preview.value;
  if (joined) return ok({ id });
  const allowed = (await ifInTooMany(viewer)) ?? (await checkLimit("circle-change", viewer.id));
  if (!allowed.ok) return allowed;
  return changeCircle(id, async (tx, stored) => {
    const added = await addUsers(tx, stored, [viewer.id]);
    const invitation = and(eq(circleInvitations.groupId, id), eq(circleInvitations.userId, viewer.id));
    if (added.ok) await tx.delete(circleInvitations).where(invitation);
    return mapResult(added, () => ({ id }));
  });
}

/** Someone who plays on the viewer's device. */
export function addChild(viewer: Viewer, { circleId, name }: CircleInput & { name: string }): Promise<Result> {
  return asMember(viewer, { circleId }, () =>
    changeCircle(circleId, (tx, stored) => addNames(tx, stored, [name], viewer.id)),
  );
}

/** Everyone is in charge of themselves and their children, and the owner of everyone. */
function unlessInCharge(stored: StoredGroup, viewer: Viewer, memberId: string): Failure | null {
  const member = stored.members.find(({ id }) => id === memberId);
  if (!member) return noSuchMember();
  return member.userId === viewer.id ? null : unlessOwner(stored, viewer);
}

async function asGuardian(
  viewer: Viewer,
  { circleId, memberId }: MemberInput,
  run: (stored: StoredGroup) => Promise<Result>,
): Promise<Result> {
  return asMember(
    viewer,
    { circleId, refuse: (stored) => unlessInCharge(stored, viewer, memberId) },
    async (stored) => {
      const done = await run(stored);
      if (done.ok) tellMembers(stored);
      return done;
    },
  );
}

export function changeMember(viewer: Viewer, { name, sitsOut, ...input }: MemberChangeInput): Promise<Result> {
  return asGuardian(viewer, input, async ({ group }) => {
    const renamed = name === undefined ? ok(null) : await renameMember(group, input.memberId, name);
    if (renamed.ok && sitsOut !== undefined)
      await db().update(groupMembers).set({ sitsOut }).where(eq(groupMembers.id, input.memberId));
    return renamed;
  });
}

/** Leaving, taking one's child out, or the owner's removing someone, which also replaces the link that they know. */
export function removeFromCircle(viewer: Viewer, input: MemberInput): Promise<Result> {
  return asGuardian(viewer, input, async (stored) => {
    const userId = stored.members.find(({ id, named }) => id === input.memberId && !named)?.userId;
    if (!userId) return removeMember(stored.group, input.memberId);
    return changeCircle(input.circleId, async (tx) => {
      if (userId !== viewer.id) {
        await tx
          .update(circles)
          .set({ inviteToken: makeSecret(16) })
          .where(and(eq(circles.groupId, input.circleId), isNotNull(circles.inviteToken)));
      }
      await recordFollowUp(tx, leaveGroup, { ...circleKey(input.circleId), userId });
      return ok(null);
    });
  });
}

/** A step of an owner's blocking someone. The block itself keeps them from coming back. */
export async function shutOutOfCircles(ownerId: string, userId: string): Promise<void> {
  const shared = await db()
    .select({ id: groups.id })
    .from(groupMembers)
    .innerJoin(groups, eq(groups.id, groupMembers.groupId))
    .where(and(eq(groupMembers.userId, userId), eq(groups.ownerId, ownerId)));
  for (const { id } of shared) {
    const stored = await loadGroup(circleKey(id));
    if (!stored) continue;
    await leaveGroup.run({ ...circleKey(id), userId });
    tellMembers(stored);
  }
}
