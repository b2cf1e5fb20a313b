import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { confirmPassword } from "@/lib/server/accounts/confirm-password";
import { spendMailToken } from "@/lib/server/accounts/mail-tokens";
import { whileSignedIn } from "@/lib/server/accounts/sessions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { queueAccountMail } from "./account-mail";
import { ifNoMail } from "./mail";

/** It asks for the password, because whoever holds the address can recover the account. */
export async function setEmail(
  viewer: Viewer,
  { email, password }: { email: string; password: string },
): Promise<Result> {
  const confirmed = ifNoMail() ?? (await confirmPassword(viewer, password));
  const allowed = confirmed.ok ? await checkLimit("mail", viewer.id) : confirmed;
  if (!allowed.ok) return allowed;
  return whileSignedIn(viewer, async (tx) => {
    await tx.update(users).set({ email, emailConfirmed: false }).where(eq(users.id, viewer.id));
    await queueAccountMail(tx, viewer.id, "confirm-email");
    return ok(null);
  });
}

export async function removeEmail(viewer: Viewer): Promise<Result> {
  await db().update(users).set({ email: null, emailConfirmed: false }).where(eq(users.id, viewer.id));
  return ok(null);
}

/** Needs no sign-in: mail is often read on another device. */
export function confirmEmail({ token }: { token: string }): Promise<Result> {
  const dead = fail(
    "not_found",
    "This link has been used or is more than a day old. Ask for a new one under Settings, Notifications.",
  );
  return db().transaction(async (tx) => {
    const spent = await spendMailToken(tx, token, "confirm-email");
    if (!spent) return dead;
    const confirmed = await tx
      .update(users)
      .set({ emailConfirmed: true, emailAlerts: true })
      .where(and(eq(users.id, spent.userId), eq(users.email, spent.email)))
      .returning({ id: users.id });
    return confirmed.length > 0 ? ok(null) : dead;
  });
}
