import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { confirmPassword } from "@/lib/server/accounts/change-password";
import { spendMailToken } from "@/lib/server/accounts/mail-tokens";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { runtime } from "@/lib/server/platform/runtime";
import { queueAccountMail } from "./account-mail";

/** It asks for the password, because whoever holds the address can recover the account. */
export async function setEmail(
  viewer: Viewer,
  { email, password }: { email: string; password: string },
): Promise<Result> {
  if (!runtime().settings.SMTP_URL) return fail("not_found", "This server sends no mail.");
  const confirmed = await confirmPassword(viewer, password);
  const allowed = confirmed.ok ? await checkLimit("mail", viewer.id) : confirmed;
  if (!allowed.ok) return allowed;
  await db().transaction(async (tx) => {
    await tx.update(users).set({ email, emailConfirmed: false }).where(eq(users.id, viewer.id));
    await queueAccountMail(tx, viewer.id, "confirm-email");
  });
  return ok(null);
}

export async function removeEmail(viewer: Viewer): Promise<Result> {
  await db().update(users).set({ email: null, emailConfirmed: false }).where(eq(users.id, viewer.id));
  return ok(null);
}

/** Needs no sign-in: mail is often read on another device. */
export function confirmEmail({ token }: { token: string }): Promise<Result> {
  return db().transaction(async (tx) => {
    const spent = await spendMailToken(tx, token, "confirm-email");
    const confirmed = spent
      ? await tx
          .update(users)
          .set({ emailConfirmed: true, emailAlerts: true })
          .where(and(eq(users.id, spent.userId), eq(users.email, spent.email)))
          .returning({ id: users.id })
      : [];
    return confirmed.length > 0
      ? ok(null)
      : fail(
          "not_found",
          "This link has been used or is more than a day old. Ask for a new one under Settings, Notifications.",
        );
  });
}
