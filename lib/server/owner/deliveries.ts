import { and, desc, eq, gt, ne } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { outbox } from "@/db/schema/notifications";
import type { Channel } from "@/lib/contracts/notifications";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { translatorFor } from "@/lib/server/i18n/translator";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { ifNoMail, sendMail } from "@/lib/server/notifications/mail";
import { logOwnerAct } from "./owner-log";
import { forOwner } from "./ownership";

export type Deliveries = {
  mailIsOn: boolean;
  /** Still being tried. The newest few of `failingCount`. */
  failing: { id: string; name: string; channel: Channel; attempts: number; at: string }[];
  failingCount: number;
  /** People whose mailbox doesn't exist, says the mail server. */
  refusedCount: number;
};

const FAILURES_SHOWN = 10;

export async function readDeliveries(): Promise<Deliveries> {
  const { id, channel, attempts, createdAt } = outbox;
  // A group chat that fails is shown to its circle's owner.
  const failed = and(gt(attempts, 0), ne(channel, "webhook"));
  const rows = await db()
    .select({ id, channel, attempts, at: createdAt, name: users.displayName })
    .from(outbox)
    .innerJoin(users, eq(users.id, outbox.userId))
    .where(failed)
    .orderBy(desc(createdAt))
    .limit(FAILURES_SHOWN);
  return {
    mailIsOn: !ifNoMail(),
    failing: rows.flatMap(({ channel, at, ...row }) =>
      channel === "webhook" ? [] : { ...row, channel, at: at.toISOString() },
    ),
    failingCount: await db().$count(outbox, failed),
    refusedCount: await db().$count(users, eq(users.emailRefused, true)),
  };
}

/** Sent at once and not through the outbox, so that the owner sees what the mail server said. */
export const sendTestMail = forOwner(async (owner, { email }: { email: string }): Promise<Result> => {
  const allowed = ifNoMail() ?? (await checkLimit("test-mail", owner.id));
  if (!allowed.ok) return allowed;
  await logOwnerAct(db(), { ownerId: owner.id, act: "testMail" });
  const [{ language = "en" } = {}] = await db()
    .select({ language: users.language })
    .from(users)
    .where(eq(users.id, owner.id));
  const t = translatorFor(language);
  try {
    const outcome = await sendMail(email, {
      title: t("owner.mail.testTitle"),
      body: t("owner.mail.testBody"),
      path: "/",
      language,
    });
    return outcome === "sent" ? ok(null) : fail("invalid_input", "ownerFailures.mailRefused", { field: "email" });
  } catch (error) {
    return fail("unavailable", "ownerFailures.mailFailed", { values: { reason: (error as Error).message } });
  }
});
