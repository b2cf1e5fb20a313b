import { and, eq, exists, inArray, isNull, or } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { db } from "@/db/client";
import { blocks, friendships } from "@/db/schema/friends";
import { games, seats } from "@/db/schema/games";
import { groupMembers } from "@/db/schema/groups";
import { members } from "@/db/schema/members";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { shutOutOfCircles } from "@/lib/server/circles/members";
import { between, findByUsername } from "@/lib/server/friends/pairs";
import { hasClaimOf } from "@/lib/server/games/claims";
import { declineGame, shutOut } from "@/lib/server/games/leaving";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { type FollowUp, recordFollowUp, withFollowUps } from "@/lib/server/platform/follow-ups";

/** An id alone, which a watch link shows, must not be enough to learn a username from the list of blocked people. */
async function findAcquaintance(viewer: Viewer, userId: string): Promise<Result<string>> {
  const theirs = alias(members, "theirs");
  const together = db()
    .select()
    .from(theirs)
    .where(and(eq(theirs.gameId, members.gameId), eq(theirs.userId, userId)));
  const theirCircles = db()
    .select({ id: groupMembers.groupId })
    .from(groupMembers)
    .where(eq(groupMembers.userId, userId));
  const known =
    (await db().$count(
      groupMembers,
      and(eq(groupMembers.userId, viewer.id), inArray(groupMembers.groupId, theirCircles)),
    )) ||
    (await db().$count(friendships, between(viewer.id, userId))) ||
    (await db().$count(members, and(eq(members.userId, viewer.id), exists(together))));
  return known && userId !== viewer.id ? ok(userId) : fail("not_found", "friendFailures.stranger");
}

async function declineInvitationsFrom(blockerId: string, hostId: string): Promise<void> {
  const invitations = await db()
    .select({ gameId: members.gameId })
    .from(members)
    .innerJoin(games, and(eq(games.id, members.gameId), eq(games.hostId, hostId)))
    .innerJoin(seats, and(eq(seats.gameId, members.gameId), eq(seats.userId, blockerId), eq(seats.joined, false)))
    .where(and(eq(members.userId, blockerId), isNull(members.endedAt)));
  for (const invitation of invitations) await declineGame({ id: blockerId }, invitation);
}

async function shutOutOfLobbies(blockerId: string, userId: string): Promise<void> {
  const inLobby = and(eq(seats.userId, userId), eq(games.status, "lobby"));
  const hosted = await db()
    .selectDistinct({ id: games.id })
    .from(games)
    .innerJoin(seats, eq(seats.gameId, games.id))
    .where(and(eq(games.hostId, blockerId), isNull(games.endedAt), or(inLobby, hasClaimOf(userId))));
  for (const { id } of hosted) await shutOut(id, blockerId, userId);
}

export const enforceBlock: FollowUp<{ blockerId: string; blockedId: string }> = {
  kind: "enforce-block",
  async run({ blockerId, blockedId }) {
    if (!(await db().$count(blocks, and(eq(blocks.blockerId, blockerId), eq(blocks.blockedId, blockedId))))) return;
    await declineInvitationsFrom(blockerId, blockedId);
    await shutOutOfLobbies(blockerId, blockedId);
    await shutOutOfCircles(blockerId, blockedId);
  },
};

/**
 * Ends the friendship, declines their open invitations and takes them out of the viewer's lobbies and circles.
 * Games already under way go on. A guest has only an id.
 */
export async function blockPerson(viewer: Viewer, who: { userId: string } | { username: string }): Promise<Result> {
  const allowed = await checkLimit("block", viewer.id);
  if (!allowed.ok) return allowed;
  const other = await ("userId" in who ? findAcquaintance(viewer, who.userId) : findByUsername(viewer, who.username));
  if (!other.ok) return other;
  const block = { blockerId: viewer.id, blockedId: other.value };
  await withFollowUps(async (tx) => {
    await tx.insert(blocks).values(block).onConflictDoNothing();
    await tx.delete(friendships).where(between(viewer.id, other.value));
    await recordFollowUp(tx, enforceBlock, block);
  });
  return ok(null);
}

/** A request that they sent while blocked is dropped rather than delivered late. */
export async function unblockPerson(viewer: Viewer, { userId }: { userId: string }): Promise<Result> {
  await db().transaction(async (tx) => {
    const lifted = await tx
      .delete(blocks)
      .where(and(eq(blocks.blockerId, viewer.id), eq(blocks.blockedId, userId)))
      .returning();
    if (lifted.length > 0) await tx.delete(friendships).where(between(viewer.id, userId));
  });
  return ok(null);
}
