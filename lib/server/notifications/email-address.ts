import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import { confirmIdentity } from "@/lib/server/accounts/confirmation";
import { eraseEmail, readMailedLink, spendMailToken, whileLive } from "@/lib/server/accounts/mail-tokens";
import { whileSignedIn } from "@/lib/server/accounts/sessions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { queueAccountMail } from "./account-mail";
import { ifNoMail } from "./mail";

/** It asks who they are, because whoever holds the address can recover the account. */
export async function setEmail(
  viewer: Viewer,
  { email, password }: { email: string; password?: string },
): Promise<Result> {
  const confirmed = ifNoMail() ?? (await confirmIdentity(viewer, password));
  const allowed = confirmed.ok ? await checkLimit("mail", viewer.id) : confirmed;
  if (!allowed.ok) return allowed;
  return whileSignedIn(viewer, async (tx) => {
    await tx.update(users).set({ email, emailConfirmed: false, emailRefused: false }).where(eq(users.id, viewer.id));
    await queueAccountMail(tx, viewer.id, "confirm-email");
    return ok(null);
  });
}

export function removeEmail(viewer: Viewer): Promise<Result> {
  return whileSignedIn(viewer, async (tx) => {
    await eraseEmail(tx, viewer.id);
    return ok(null);
  });
}

/** Whether the link has done its work already, or else why it can't. */
export async function readConfirmationLink(token: string): Promise<Result<{ confirmed: boolean }>> {
  const link = await readMailedLink(db(), token, "confirm-email");
  return link?.confirmed ? ok({ confirmed: true }) : mapResult(whileLive(link), () => ({ confirmed: false }));
}

/** Needs no sign-in: mail is often read on another device. Confirming again is no failure, and changes nothing. */
export async function confirmEmail({ token }: { token: string }): Promise<Result> {
  const spent = await db().transaction(async (tx) => {
    const link = await spendMailToken(tx, token, "confirm-email");
    const confirmed = { emailConfirmed: true, emailAlerts: true, emailRefused: false };
    if (link.ok) await tx.update(users).set(confirmed).where(eq(users.id, link.value.userId));
    return link;
  });
  if (!spent.ok) return mapResult(await readConfirmationLink(token), () => null);
  publishChange([spent.value.userId], "email");
  return ok(null);
}
