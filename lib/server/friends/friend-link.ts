import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { friendLinks, friendships } from "@/db/schema/friends";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { type TokenLook, wishOf } from "@/lib/contracts/tokens";
import { personColumns, toPerson } from "@/lib/server/accounts/person";
import { ifSuspended } from "@/lib/server/accounts/suspension";
import { ifGuest, type Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { makeSecret } from "@/lib/server/platform/secrets";
import { ifListIsFull } from "./friendships";
import { between, hasBlocked } from "./pairs";

// An account's friend link is a standing friend request to whoever has it.

type ByLink = { token: string };

/** The viewer's link token, which is made the first time. `replacing` ends that token for good, and gives a new one. */
export async function ownFriendLink(viewer: Viewer, { replacing }: { replacing?: string }): Promise<Result<ByLink>> {
  const allowed = ifGuest(viewer) ?? (replacing ? await checkLimit("profile-change", viewer.id) : ok(null));
  if (!allowed.ok) return allowed;
  const own = eq(friendLinks.userId, viewer.id);
  const token = makeSecret(16);
  await db()
    .insert(friendLinks)
    .values({ userId: viewer.id, token })
    .onConflictDoUpdate({
      target: friendLinks.userId,
      set: { token },
      setWhere: eq(friendLinks.token, replacing ?? ""),
    });
  const [link = { token }] = await db().select({ token: friendLinks.token }).from(friendLinks).where(own);
  return ok(link);
}

/** What the holder of a link may know of its owner. It has no username. */
export type FriendPreview = { id: string; name: string; token: TokenLook; standing: "stranger" | "friend" | "self" };

/** Changes nothing. To someone whom its owner has blocked, a link looks like one that was replaced. */
export async function previewFriend(viewer: Viewer | null, { token }: ByLink): Promise<Result<FriendPreview>> {
  const dead = fail("not_found", "friendFailures.deadLink");
  if (!/^[\w-]{22}$/.test(token)) return dead;
  const [row] = await db()
    .select(personColumns)
    .from(friendLinks)
    .innerJoin(users, eq(users.id, friendLinks.userId))
    .where(eq(friendLinks.token, token));
  if (!row || (await ifSuspended(db(), row.id)) || (viewer && (await hasBlocked(row.id, viewer.id)))) return dead;
  const isFriend = viewer && (await db().$count(friendships, and(between(viewer.id, row.id), friendships.accepted)));
  const standing = viewer?.id === row.id ? "self" : isFriend ? "friend" : "stranger";
  return ok({ id: row.id, name: row.name, token: wishOf(toPerson(row), []), standing });
}

/** Makes the two friends at once: the owner agreed by passing the link on. */
export async function befriendByLink(viewer: Viewer, input: ByLink): Promise<Result> {
  const found = ifGuest(viewer) ?? (await previewFriend(viewer, input));
  if (!found.ok) return found;
  const owner = found.value;
  if (owner.standing === "self") return fail("invalid_input", "friendFailures.ownLink");
  if (owner.standing === "friend") return ok(null);
  if (await hasBlocked(viewer.id, owner.id)) return fail("wrong_moment", "friendFailures.blocked");
  if (await ifListIsFull(owner)) return fail("wrong_moment", "friendFailures.theirsFull");
  const allowed = (await ifListIsFull(viewer)) ?? (await checkLimit("friend-request", viewer.id));
  if (!allowed.ok) return allowed;
  await db().insert(friendships).values({ fromId: owner.id, toId: viewer.id, accepted: true }).onConflictDoNothing();
  // One of them may have asked before.
  await db().update(friendships).set({ accepted: true }).where(between(viewer.id, owner.id));
  publishChange([viewer.id, owner.id], "friends");
  return ok(null);
}
