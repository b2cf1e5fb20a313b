import { ECDH } from "node:crypto";
import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { pushSubscriptions } from "@/db/schema/notifications";
import type { PushSubscriptionInput } from "@/lib/contracts/notifications";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { whileSignedIn } from "@/lib/server/accounts/sessions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { runtime } from "@/lib/server/platform/runtime";
import { isAllowedEndpoint } from "./push-endpoints";

function isPublicKey(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(Buffer.from(key, "base64url"), "prime256v1"));
  } catch {
    return false;
  }
}

/** One subscription for each signed-in browser. It replaces any that the browser had, under whichever account. */
export async function subscribeDevice(viewer: Viewer, { endpoint, keys }: PushSubscriptionInput): Promise<Result> {
  if (!isAllowedEndpoint(endpoint, runtime().settings.PUSH_HOSTS)) {
    return fail(
      "invalid_input",
      "This server doesn't send to your browser's push service. Its host can add it to PUSH_HOSTS.",
    );
  }
  if (!isPublicKey(keys.p256dh)) return fail("invalid_input", "Your browser's push key is not valid.");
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

export async function unsubscribeDevice(viewer: Viewer): Promise<Result> {
  await db().delete(pushSubscriptions).where(eq(pushSubscriptions.sessionId, viewer.sessionId));
  return ok(null);
}
