import { and, eq, gt, inArray, lte, ne, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { outbox } from "@/db/schema/notifications";
import { HOUR } from "@/lib/contracts/limits";
import { publishChange } from "@/lib/server/platform/broadcast";
import { log } from "@/lib/server/platform/log";
import { runtime } from "@/lib/server/platform/runtime";
import { deliverAccountAlert } from "./account-alerts";
import { deliverAccountMail } from "./account-mail";
import { deliverChatAlert } from "./chat-alerts";
import { AskedToWait, CLAIM_SECONDS, type DeliveryResult, type OutboxRow } from "./delivery";
import { deliverGameAlert } from "./game-alerts";
import { deliverNextGameAlert } from "./next-game-alerts";

const ROWS_PER_CLAIM = { push: 20, email: 4, webhook: 4 };

type Deliver = (row: OutboxRow) => Promise<DeliveryResult>;

async function deliverToPerson(row: OutboxRow): Promise<DeliveryResult> {
  if (row.kind === "confirm-email" || row.kind === "recover") return deliverAccountMail(row, row.kind);
  if (row.kind === "new-device" || row.kind === "rejoin") return deliverAccountAlert(row, row.kind);
  if (row.kind === "chat") return deliverChatAlert(row);
  if (row.kind === "post-started" || row.kind === "post-waiting" || row.kind === "post-result") return "done";
  if (!row.gameId) return "done";
  return row.kind === "next-game" ? deliverNextGameAlert(row, row.gameId) : deliverGameAlert(row, row.gameId, row.kind);
}

/** A failed row is never given up on: it is tried until it is sent or stale, hourly at least unless asked to wait. */
async function settle(row: OutboxRow, deliver: Deliver): Promise<void> {
  const thisRow = eq(outbox.id, row.id);
  try {
    const outcome = await deliver(row);
    if (outcome === "done") await db().delete(outbox).where(thisRow);
    else await db().update(outbox).set({ dueAt: outcome.holdUntil, attempts: 0 }).where(thisRow);
  } catch (err) {
    log.warn(
      { err, channel: row.channel, attempts: row.attempts + 1 },
      "An alert was not sent, and will be tried again",
    );
    const asked = err instanceof AskedToWait ? err.seconds : 0;
    const dueAt = secondsFromNow(Math.max(asked, Math.min(15 * 2 ** row.attempts, HOUR)));
    await db()
      .update(outbox)
      .set({ dueAt, attempts: sql`least(${outbox.attempts} + 1, 100)` })
      .where(thisRow);
    if (row.kind === "confirm-email") publishChange([row.userId], "email");
  }
}

/** Has someone's held alerts weighed again now. One that is due within a claim's length may be on its way already. */
export async function reconsiderAlerts(userId: string): Promise<void> {
  await db()
    .update(outbox)
    .set({ dueAt: databaseNow })
    .where(
      and(
        eq(outbox.userId, userId),
        eq(outbox.attempts, 0),
        ne(outbox.channel, "webhook"),
        gt(outbox.dueAt, secondsFromNow(CLAIM_SECONDS)),
      ),
    );
}

/** Claims due rows, then sends them outside any transaction. True when more may be due. */
export async function deliverDue(channel: OutboxRow["channel"], deliver: Deliver = deliverToPerson): Promise<boolean> {
  if (channel === "email" && !runtime().settings.SMTP_URL) return false;
  const due = db()
    .select({ id: outbox.id })
    .from(outbox)
    .where(and(eq(outbox.channel, channel), lte(outbox.dueAt, databaseNow)))
    .orderBy(outbox.dueAt)
    .limit(ROWS_PER_CLAIM[channel])
    .for("update", { skipLocked: true });
  const claimed = await db()
    .update(outbox)
    .set({ dueAt: secondsFromNow(CLAIM_SECONDS) })
    .where(inArray(outbox.id, due))
    .returning();
  await Promise.all(claimed.map((row) => settle(row, deliver)));
  return claimed.length >= ROWS_PER_CLAIM[channel];
}
