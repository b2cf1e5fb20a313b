import { and, eq, gt } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { secondsFromNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { outbox } from "@/db/schema/notifications";
import { DAY } from "@/lib/contracts/limits";
import { issueMailToken, type MailPurpose } from "@/lib/server/accounts/mail-tokens";
import type { Notice, OutboxRow, Outcome } from "./delivery";
import { sendMail } from "./mail";

// Mail that someone has just asked for. Quiet hours and unsubscribing don't hold it back.

export async function queueAccountMail(tx: Database, userId: string, kind: MailPurpose): Promise<void> {
  await tx.delete(outbox).where(and(eq(outbox.userId, userId), eq(outbox.kind, kind)));
  await tx.insert(outbox).values({ userId, kind, channel: "email" });
}

function noticeFor(kind: MailPurpose, username: string, token: string): Notice {
  if (kind === "recover") {
    const body = `To choose a new password for ${username}, open this link within an hour. If you didn't ask for it, you can ignore this mail.`;
    return { title: "Choose a new password", body, path: `/recover/${token}` };
  }
  const body = `To get mail about the games of ${username} at this address, open this link within a day. If that isn't you, you can ignore this mail.`;
  return { title: "Confirm your address", body, path: `/confirm-email/${token}` };
}

export async function deliverAccountMail({ id }: OutboxRow, kind: MailPurpose): Promise<Outcome> {
  const [user] = await db()
    .select({ id: users.id, username: users.username, email: users.email })
    .from(outbox)
    .innerJoin(users, eq(users.id, outbox.userId))
    .where(
      and(eq(outbox.id, id), gt(outbox.createdAt, secondsFromNow(-DAY)), eq(users.emailConfirmed, kind === "recover")),
    );
  if (user?.email && user.username) {
    await sendMail(user.email, noticeFor(kind, user.username, await issueMailToken(user.id, kind, user.email)));
  }
  return "done";
}
