import { createHmac, timingSafeEqual } from "node:crypto";
import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { isUuid } from "@/lib/contracts/ids";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { runtime } from "@/lib/server/platform/runtime";

/** Signed rather than stored, so that the link in an old mail keeps working. All it can do is stop mail. */
export function unsubscribeToken(userId: string): string {
  return `${userId}_${createHmac("sha256", runtime().secret).update(`unsubscribe ${userId}`).digest("hex").slice(0, 32)}`;
}

export async function unsubscribe({ token }: { token: string }): Promise<Result> {
  const [userId = ""] = token.split("_");
  const [given, expected] = [Buffer.from(token), Buffer.from(unsubscribeToken(userId))];
  if (!isUuid(userId) || given.length !== expected.length || !timingSafeEqual(given, expected)) {
    return fail("not_found", "accountFailures.link.unsubscribe");
  }
  await db().update(users).set({ emailAlerts: false }).where(eq(users.id, userId));
  return ok(null);
}
