import { and, eq, not, notInArray, or } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { friendships } from "@/db/schema/friends";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { ifGuest, type Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { between, blockedBy, findByUsername, hasBlocked, involving } from "./pairs";

/** Requests that others have sent don't count, or strangers could fill someone's list. */
export async function ifListIsFull({ id }: Pick<Viewer, "id">): Promise<Failure | null> {
  const count = await db().$count(
    friendships,
    and(involving(id), or(friendships.accepted, eq(friendships.fromId, id))),
  );
  if (count < limits.friends) return null;
  return fail("invalid_input", "friendFailures.full", { values: { max: limits.friends } });
}

async function accept(viewer: Viewer, fromId: string): Promise<boolean> {
  const asked = and(eq(friendships.fromId, fromId), eq(friendships.toId, viewer.id));
  const accepted = await db()
    .update(friendships)
    .set({ accepted: true })
    .where(and(asked, notInArray(friendships.fromId, blockedBy(viewer.id))))
    .returning({ fromId: friendships.fromId });
  if (accepted.length > 0) publishChange([viewer.id, fromId], "friends");
  return accepted.length > 0;
}

/**
 * Asking someone who has already asked you makes you friends. A request to someone who has blocked you is stored like
 * any other and never shown to them, so that it doesn't give the block away.
 */
export async function requestFriend(
  viewer: Viewer,
  { username }: { username: string },
): Promise<Result<"asked" | "friends">> {
  const allowed = ifGuest(viewer) ?? (await ifListIsFull(viewer)) ?? (await checkLimit("friend-request", viewer.id));
  if (!allowed.ok) return allowed;
  const other = await findByUsername(viewer, username);
  if (!other.ok) return other;
  if (await hasBlocked(viewer.id, other.value)) {
    return fail("wrong_moment", "friendFailures.blocked", { field: "username" });
  }
  await db().insert(friendships).values({ fromId: viewer.id, toId: other.value }).onConflictDoNothing();
  if (!(await accept(viewer, other.value))) publishChange([viewer.id, other.value], "friends");
  const [pair] = await db().select().from(friendships).where(between(viewer.id, other.value));
  return ok(pair?.accepted ? "friends" : "asked");
}

export async function acceptFriend(viewer: Viewer, { userId }: { userId: string }): Promise<Result> {
  const refusal = await ifListIsFull(viewer);
  if (refusal) return refusal;
  return (await accept(viewer, userId)) ? ok(null) : fail("not_found", "friendFailures.closed");
}

/** Takes back a request that the viewer `sent`, or declines one. A page that is out of date never ends a friendship. */
export async function dropRequest(
  viewer: Viewer,
  { userId, sent }: { userId: string; sent: boolean },
): Promise<Result> {
  const pair = between(viewer.id, userId);
  const open = and(pair, eq(friendships.fromId, sent ? viewer.id : userId), not(friendships.accepted));
  const dropped = await db().delete(friendships).where(open).returning();
  if (dropped.length > 0) publishChange([viewer.id, userId], "friends");
  else if (await db().$count(friendships, and(pair, friendships.accepted)))
    return fail("wrong_moment", "friendFailures.accepted");
  return ok(null);
}

export async function removeFriend(viewer: Viewer, { userId }: { userId: string }): Promise<Result> {
  const removed = await db()
    .delete(friendships)
    .where(and(between(viewer.id, userId), friendships.accepted))
    .returning();
  if (removed.length > 0) publishChange([viewer.id, userId], "friends");
  return ok(null);
}

export async function setFriendsOnly(viewer: Viewer, { friendsOnly }: { friendsOnly: boolean }): Promise<Result> {
  await db().update(users).set({ friendsOnly }).where(eq(users.id, viewer.id));
  return ok(null);
}
