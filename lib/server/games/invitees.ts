import { and, eq, inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { blocks } from "@/db/schema/friends";
import type { ErrorCode } from "@/lib/contracts/errors";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { splitUsernames, usernameKey } from "@/lib/contracts/usernames";
import type { MessageKey, Phrase } from "@/lib/i18n/phrase";
import { personColumns, toPerson } from "@/lib/server/accounts/person";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { closedTo, suggestInvitees } from "@/lib/server/friends/list";
import { blockedBy } from "@/lib/server/friends/pairs";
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

export async function readBlockedBy(userId: string): Promise<string[]> {
  return (await blockedBy(userId)).map(({ id }) => id);
}

function refuseNames(code: ErrorCode, key: MessageKey, names: (string | null)[]): Failure {
  const quoted = names.map(
    (name): Phrase => ({ key: "gameFailures.quoted", values: { name: name?.slice(0, 40) ?? "" } }),
  );
  return fail(code, key, { values: { names: quoted, count: names.length }, field: "invite" });
}

/** Turns typed names into players, or names every one that is unknown or can't be invited. */
async function findByNames(viewer: Viewer, names: string[]): Promise<Result<Player[]>> {
  if (names.length === 0) return ok([]);
  const known = await db()
    .select({ key: users.usernameKey, person: personColumns })
    .from(users)
    .where(inArray(users.usernameKey, names.map(usernameKey)));
  const byKey = new Map(known.map(({ key, person }) => [key, toPerson(person)]));
  const unknown = names.filter((name) => !byKey.has(usernameKey(name)));
  if (unknown.length > 0) return refuseNames("unknown_user", "gameFailures.unknownNames", unknown);

  const found = names.flatMap((name) => byKey.get(usernameKey(name)) ?? []).filter(({ id }) => id !== viewer.id);
  const usernamesIn = (ids: Set<string>): (string | null)[] =>
    found.filter(({ id }) => ids.has(id)).map(({ username }) => username);
  const unwanted = usernamesIn(new Set(await readBlockedBy(viewer.id)));
  if (unwanted.length > 0) return refuseNames("not_invitable", "gameFailures.youBlocked", unwanted);
  // One message for every reason, so that it doesn't give a block or a suspension away.
  const closed = usernamesIn(
    await closedTo(
      viewer,
      found.map(({ id }) => id),
    ),
  );
  return closed.length > 0 ? refuseNames("not_invitable", "gameFailures.friendsOnly", closed) : ok(found);
}

/** An id, which a watch link shows, reaches only someone whom the viewer is offered. */
async function findByIds(viewer: Viewer, ids: Set<string>): Promise<Result<Player[]>> {
  if (ids.size === 0) return ok([]);
  const found = (await suggestInvitees(viewer)).filter(({ id }) => ids.has(id));
  return found.length === ids.size ? ok(found) : fail("not_invitable", "gameFailures.notOffered", { field: "invite" });
}

export type Invitations = { invite?: string[]; inviteIds?: string[] };

export async function findInvitees(viewer: Viewer, { invite = [], inviteIds }: Invitations): Promise<Result<Player[]>> {
  const [names, ids] = [splitUsernames(...invite), new Set(inviteIds)];
  const count = names.length + ids.size;
  if (count === 0) return ok([]);
  if (count > limits.players.max) return tooManyPlayers();
  const allowed = await checkLimit("invite", viewer.id, count);
  const named = allowed.ok ? await findByNames(viewer, names) : allowed;
  if (!named.ok) return named;
  for (const { id } of named.value) ids.delete(id);
  return mapResult(await findByIds(viewer, ids), (picked) => [...named.value, ...picked]);
}
