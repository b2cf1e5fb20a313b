import { and, eq, notInArray, or } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { blocks, friendships } from "@/db/schema/friends";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { ifGuest, type Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { between, blockedBy, findByUsername, involving } from "./pairs";

/** Requests that others have sent don't count, or strangers could fill someone's list. */
async function ifListIsFull({ id }: Viewer): Promise<Failure | null> {
  const count = await db().$count(
    friendships,
    and(involving(id), or(friendships.accepted, eq(friendships.fromId, id))),
  );
  if (count < limits.friends) return null;
  return fail("invalid_input", `You can have at most ${limits.friends} friends and open requests. Remove one first.`);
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
  if (await db().$count(blocks, and(eq(blocks.blockerId, viewer.id), eq(blocks.blockedId, other.value)))) {
    return fail("wrong_moment", "You have blocked them. Unblock them first.", { field: "username" });
  }
  await db().insert(friendships).values({ fromId: viewer.id, toId: other.value }).onConflictDoNothing();
  if (!(await accept(viewer, other.value))) publishChange([viewer.id, other.value], "friends");
  const [pair] = await db().select().from(friendships).where(between(viewer.id, other.value));
  return ok(pair?.accepted ? "friends" : "asked");
}

export async function acceptFriend(viewer: Viewer, { userId }: { userId: string }): Promise<Result> {
  const refusal = await ifListIsFull(viewer);
  if (refusal) return refusal;
  return (await accept(viewer, userId)) ? ok(null) : fail("not_found", "That request is no longer open.");
}

/** Also declines a request, or takes one back. */
export async function removeFriend(viewer: Viewer, { userId }: { userId: string }): Promise<Result> {
  const removed = await db().delete(friendships).where(between(viewer.id, userId)).returning();
  if (removed.length > 0) publishChange([viewer.id, userId], "friends");
  return ok(null);
}

export async function setFriendsOnly(viewer: Viewer, { friendsOnly }: { friendsOnly: boolean }): Promise<Result> {
  await db().update(users).set({ friendsOnly }).where(eq(users.id, viewer.id));
  return ok(null);
}
