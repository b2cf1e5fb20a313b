// Who looks after the site. Only someone who can read the server's output or run its commands can become an owner.

import { eq, exists, lte } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { ownerLinks, owners } from "@/db/schema/owner";
import { DAY } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { ownerLinkWith } from "@/lib/server/accounts/admission";
import { ifGuest, type Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { hashSecret, makeSecret } from "@/lib/server/platform/secrets";
import { markSuspended } from "@/lib/server/top/suspension";
import { logOwnerAct } from "./owner-log";

export async function isOwner(userId: string): Promise<boolean> {
  return (await db().$count(owners, eq(owners.userId, userId))) > 0;
}

/** Makes a use case the owners' alone. */
export function forOwner<Input, Value>(
  run: (owner: Viewer, input: Input) => Promise<Result<Value>>,
): (viewer: Viewer, input: Input) => Promise<Result<Value>> {
  return async (viewer, input) => {
    if (!(await isOwner(viewer.id))) return fail("forbidden", "ownerFailures.notOwner");
    const allowed = await checkLimit("owner", viewer.id);
    return allowed.ok ? run(viewer, input) : allowed;
  };
}

/** The path of a new link that makes whoever uses it the owner, or null if the site has one. */
export async function makeOwnerLink(): Promise<string | null> {
  if ((await db().$count(owners)) > 0) return null;
  const secret = makeSecret(16);
  await db().delete(ownerLinks).where(lte(ownerLinks.expiresAt, databaseNow));
  await db()
    .insert(ownerLinks)
    .values({ secretHash: hashSecret(secret), expiresAt: secondsFromNow(DAY) });
  return `/become-owner/${secret}`;
}

export async function becomeOwner(viewer: Viewer, { token }: { token: string }): Promise<Result> {
  const allowed = ifGuest(viewer) ?? (await checkLimit("owner", viewer.id));
  if (!allowed.ok) return allowed;
  // The reply to the first press may have been lost.
  if (await isOwner(viewer.id)) return ok(null);
  return db().transaction(async (tx) => {
    // One link spends them all, so two can't each make an owner.
    const held = exists(tx.select().from(ownerLinks).where(ownerLinkWith(token)));
    const spent = await tx.delete(ownerLinks).where(held).returning();
    if (!spent.some(({ secretHash }) => secretHash === hashSecret(token))) {
      return fail("not_found", "ownerFailures.deadLink");
    }
    await tx.insert(owners).values({ userId: viewer.id });
    await logOwnerAct(tx, { ownerId: viewer.id, act: "claimed" });
    return ok(null);
  });
}

/** Gives the username as its holder writes it. */
function changeAccount(
  typed: string,
  change: (tx: Database, userId: string) => Promise<void>,
): Promise<Result<string>> {
  const named = eq(users.usernameKey, usernameKey(typed.replace(/^@/, "")));
  return db().transaction(async (tx) => {
    const [user] = await tx.select({ id: users.id, username: users.username }).from(users).where(named).for("share");
    if (!user?.username) return fail("unknown_user", "ownerFailures.noSuchUsername", { values: { name: typed } });
    await change(tx, user.id);
    return ok(user.username);
  });
}

/** For the command line. */
export function appointOwner(username: string): Promise<Result<string>> {
  return changeAccount(username, async (tx, userId) => {
    await tx.delete(ownerLinks);
    await markSuspended(tx, userId, false);
    const added = await tx.insert(owners).values({ userId }).onConflictDoNothing().returning();
    if (added.length > 0) await logOwnerAct(tx, { ownerId: null, act: "appointed", subjectId: userId });
  });
}

/** For the command line. */
export function dismissOwner(username: string): Promise<Result<string>> {
  return changeAccount(username, async (tx, userId) => {
    const removed = await tx.delete(owners).where(eq(owners.userId, userId)).returning();
    if (removed.length > 0) await logOwnerAct(tx, { ownerId: null, act: "dismissed", subjectId: userId });
  });
}
