import { and, eq, gt, ne } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { secondsFromNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { outbox } from "@/db/schema/notifications";
import { DAY } from "@/lib/contracts/limits";
import type { Language } from "@/lib/i18n/languages";
import { issueMailToken, type MailPurpose } from "@/lib/server/accounts/mail-tokens";
import { translatorFor } from "@/lib/server/i18n/translator";
import { publishChange } from "@/lib/server/platform/broadcast";
import type { AlertText, DeliveryResult, OutboxRow } from "./delivery";
import { sendMail } from "./mail";

// Mail that someone has just asked for. Quiet hours and unsubscribing don't hold it back.

export async function queueAccountMail(tx: Database, userId: string, kind: MailPurpose): Promise<void> {
  await tx.delete(outbox).where(and(eq(outbox.userId, userId), eq(outbox.kind, kind)));
  await tx.insert(outbox).values({ userId, kind, channel: "email" });
}

/** Remembers whether mail gets through, for the settings page to say. */
export async function noteRefusal(userId: string, email: string, emailRefused: boolean): Promise<void> {
  const changed = await db()
    .update(users)
    .set({ emailRefused })
    .where(and(eq(users.id, userId), eq(users.email, email), ne(users.emailRefused, emailRefused)))
    .returning({ id: users.id });
  if (changed.length > 0) publishChange([userId], "email");
}

function noticeFor(kind: MailPurpose, username: string, token: string, language: Language): AlertText {
  const t = translatorFor(language);
  const words =
    kind === "recover"
      ? { title: t("mail.recover.title"), body: t("mail.recover.body", { username }) }
      : { title: t("mail.confirm.title"), body: t("mail.confirm.body", { username }) };
  return { ...words, path: `/${kind}/${token}`, language };
}

export async function deliverAccountMail({ id }: OutboxRow, kind: MailPurpose): Promise<DeliveryResult> {
  const [user] = await db()
    .select({ id: users.id, username: users.username, email: users.email, language: users.language })
    .from(outbox)
    .innerJoin(users, eq(users.id, outbox.userId))
    .where(
      and(eq(outbox.id, id), gt(outbox.createdAt, secondsFromNow(-DAY)), eq(users.emailConfirmed, kind === "recover")),
    );
  if (user?.email && user.username) {
    const token = await issueMailToken(user.id, kind, user.email);
    const outcome = await sendMail(user.email, noticeFor(kind, user.username, token, user.language));
    await noteRefusal(user.id, user.email, outcome !== "sent");
  }
  return "done";
}
