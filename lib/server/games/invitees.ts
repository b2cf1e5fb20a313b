import { and, eq, exists, inArray, or } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { blocks, friendships } from "@/db/schema/friends";
import type { ErrorCode } from "@/lib/contracts/errors";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { splitUsernames, usernameKey } from "@/lib/contracts/usernames";
import type { MessageKey, Phrase } from "@/lib/i18n/phrase";
import { suspendedAmong } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { type Player, tooManyPlayers } from "./seating";

/** Which of these people have blocked `userId`. */
export async function blockersOf(userId: string, among: (string | null)[]): Promise<Set<string>> {
  const candidates = among.filter((id) => id !== null);
  const rows = await db()
    .select({ id: blocks.blockerId })
    .from(blocks)
    .where(and(eq(blocks.blockedId, userId), inArray(blocks.blockerId, candidates)));
  return new Set(rows.map(({ id }) => id));
}

export async function blockedBy(userId: string): Promise<string[]> {
  const rows = await db().select({ id: blocks.blockedId }).from(blocks).where(eq(blocks.blockerId, userId));
  return rows.map(({ id }) => id);
}

function refuseNames(code: ErrorCode, key: MessageKey, names: (string | null)[]): Failure {
  const quoted = names.map(
    (name): Phrase => ({ key: "gameFailures.quoted", values: { name: name?.slice(0, 40) ?? "" } }),
  );
  return fail(code, key, { values: { names: quoted, count: names.length }, field: "invite" });
}

/** Turns typed names into players, or names every one that is unknown or can't be invited. */
export async function findInvitees(viewer: Viewer, typed: string[]): Promise<Result<Player[]>> {
  const names = splitUsernames(...typed);
  if (names.length === 0) return ok([]);
  if (names.length > limits.players.max) return tooManyPlayers();
  const allowed = await checkLimit("invite", viewer.id, names.length);
  if (!allowed.ok) return allowed;

  const between = or(
    and(eq(friendships.fromId, viewer.id), eq(friendships.toId, users.id)),
    and(eq(friendships.fromId, users.id), eq(friendships.toId, viewer.id)),
  );
  const known = await db()
    .select({
      user: users,
      isFriend: exists(db().select().from(friendships).where(and(between, friendships.accepted))),
    })
    .from(users)
    .where(inArray(users.usernameKey, names.map(usernameKey)));
  const byKey = new Map(known.map((row) => [row.user.usernameKey, row]));
  const unknown = names.filter((name) => !byKey.has(usernameKey(name)));
  if (unknown.length > 0) return refuseNames("unknown_user", "gameFailures.unknownNames", unknown);

  const found = names.flatMap((name) => byKey.get(usernameKey(name)) ?? []).filter(({ user }) => user.id !== viewer.id);
  const blocked = new Set(await blockedBy(viewer.id));
  const unwanted = found.filter(({ user }) => blocked.has(user.id)).map(({ user }) => user.username);
  if (unwanted.length > 0) return refuseNames("not_invitable", "gameFailures.youBlocked", unwanted);
  const ids = found.map(({ user }) => user.id);
  const unreachable = new Set([...(await blockersOf(viewer.id, ids)), ...(await suspendedAmong(ids))]);
  // One message for every reason, so that it doesn't give a block or a suspension away.
  const closed = found.filter(({ user, isFriend }) => unreachable.has(user.id) || (user.friendsOnly && !isFriend));
  if (closed.length > 0)
    return refuseNames(
      "not_invitable",
      "gameFailures.friendsOnly",
      closed.map(({ user }) => user.username),
    );
  return ok(
    found.map(({ user: { id, username, displayName, tokenColour: colour, tokenShape: shape } }) => ({
      id,
      username,
      name: displayName,
      token: colour && shape && { colour, shape },
    })),
  );
}
