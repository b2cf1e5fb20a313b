import { ECDH } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { pushSubscriptions } from "@/db/schema/notifications";
import type { PushRenewal, PushSubscriptionInput } from "@/lib/contracts/notifications";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { whileSignedIn } from "@/lib/server/accounts/sessions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { runtime } from "@/lib/server/platform/runtime";
import { isAllowedEndpoint } from "./push-endpoints";

function isPublicKey(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(Buffer.from(key, "base64url"), "prime256v1"));
  } catch {
    return false;
  }
}

function ifUnusable({ endpoint, keys }: PushSubscriptionInput): Failure | null {
  if (!isAllowedEndpoint(endpoint, runtime().settings.PUSH_HOSTS))
    return fail("invalid_input", "accountFailures.push.unlisted");
  return isPublicKey(keys.p256dh) ? null : fail("invalid_input", "accountFailures.push.badKey");
}

/** One subscription for each signed-in browser. It replaces any that the browser had, under whichever account. */
export async function subscribeDevice(viewer: Viewer, { endpoint, keys }: PushSubscriptionInput): Promise<Result> {
  const refusal = ifUnusable({ endpoint, keys });
  if (refusal) return refusal;
  const subscription = { ...keys, userId: viewer.id, sessionId: viewer.sessionId };
  return whileSignedIn(viewer, async (tx) => {
    await tx.update(users).set({ pushAlerts: true }).where(eq(users.id, viewer.id));
    await tx.delete(pushSubscriptions).where(eq(pushSubscriptions.sessionId, viewer.sessionId));
    await tx
      .insert(pushSubscriptions)
      .values({ endpoint, ...subscription })
      .onConflictDoUpdate({ target: pushSubscriptions.endpoint, set: subscription });
    return ok(null);
  });
}

/** For a browser that has replaced its subscription with no page open. The old one's secret shows whose it is. */
export async function renewSubscription(address: string, { old, next }: PushRenewal): Promise<Result> {
  const allowed = ifUnusable(next) ?? (await checkLimit("costly", address));
  if (!allowed.ok) return allowed;
  return db().transaction(async (tx) => {
    const [replaced] = await tx
      .delete(pushSubscriptions)
      .where(and(eq(pushSubscriptions.endpoint, old.endpoint), eq(pushSubscriptions.auth, old.keys.auth)))
      .returning();
    if (!replaced) return fail("not_found", "accountFailures.push.unknown");
    await tx
      .insert(pushSubscriptions)
      .values({ ...replaced, endpoint: next.endpoint, ...next.keys })
      .onConflictDoNothing();
    return ok(null);
  });
}

export async function unsubscribeDevice(viewer: Viewer): Promise<Result> {
  await db().delete(pushSubscriptions).where(eq(pushSubscriptions.sessionId, viewer.sessionId));
  return ok(null);
}
