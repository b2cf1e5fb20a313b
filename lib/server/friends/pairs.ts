import { and, eq, or, type Placeholder, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { blocks, friendships } from "@/db/schema/friends";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import type { Viewer } from "@/lib/server/accounts/viewer";

export function between(one: string, other: string): SQL | undefined {
  return or(
    and(eq(friendships.fromId, one), eq(friendships.toId, other)),
    and(eq(friendships.fromId, other), eq(friendships.toId, one)),
  );
}

export function involving(userId: string): SQL | undefined {
  return or(eq(friendships.fromId, userId), eq(friendships.toId, userId));
}

/** In a friendship that involves `userId`, the other person. */
export function otherThan(userId: string): SQL<string> {
  return sql`case when ${friendships.fromId} = ${userId} then ${friendships.toId} else ${friendships.fromId} end`;
}

/** A subquery. */
export function blockedBy(userId: string | Placeholder): SQLWrapper & PromiseLike<{ id: string }[]> {
  return db().select({ id: blocks.blockedId }).from(blocks).where(eq(blocks.blockerId, userId));
}

export async function hasBlocked(blockerId: string, blockedId: string): Promise<boolean> {
  return (await db().$count(blocks, and(eq(blocks.blockerId, blockerId), eq(blocks.blockedId, blockedId)))) > 0;
}

/** The id of someone other than the viewer. */
export async function findByUsername(viewer: Viewer, username: string): Promise<Result<string>> {
  const [user] = await db()
    .select({ id: users.id })
    .from(users)
    .where(eq(users.usernameKey, usernameKey(username)));
  const field = "username";
  if (!user) return fail("unknown_user", "friendFailures.unknown", { field, values: { name: username.slice(0, 40) } });
  return user.id === viewer.id ? fail("invalid_input", "friendFailures.self", { field }) : ok(user.id);
}
