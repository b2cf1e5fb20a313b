import { createHash } from "node:crypto";
import { and, eq, gte, inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { readClock } from "@/db/clock";
import { secondsFromNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { nextGameRequests as requests } from "@/db/schema/members";
import { receipts } from "@/db/schema/receipts";
import { DAY } from "@/lib/contracts/limits";
import { ifSuspended } from "@/lib/server/accounts/suspension";
import { nextGameNotices } from "@/lib/server/games/next-game";
import { translatorFor } from "@/lib/server/i18n/translator";
import type { DeliveryResult, OutboxRow } from "./delivery";
import { mailAlert } from "./game-alerts";
import { sendPush } from "./push";
import { quietHoursEnd } from "./quiet-hours";

const REMEMBERED_FOR = 30 * DAY;

/** Requests since the row was made, each with a receipt's key. A receipt outlasts a request that is taken back. */
async function untoldRequests(
  { channel, createdAt }: OutboxRow,
  gameId: string,
): Promise<{ id: string; key: string }[]> {
  const since = and(eq(requests.gameId, gameId), gte(requests.createdAt, createdAt));
  const asked = (await db().select().from(requests).where(since)).map(({ id, userId }) => ({
    id,
    key: createHash("sha256").update(`next-game ${gameId} ${userId} ${channel}`).digest("hex"),
  }));
  const told = await db()
    .select({ key: receipts.key })
    .from(receipts)
    .where(
      inArray(
        receipts.key,
        asked.map(({ key }) => key),
      ),
    );
  return asked.filter(({ key }) => !told.some((receipt) => receipt.key === key));
}

/** Tells a host once of each person who has asked for the next game and still waits for an answer. */
export async function deliverNextGameAlert(row: OutboxRow, gameId: string): Promise<DeliveryResult> {
  const { id, userId, channel } = row;
  const [host] = await db().select().from(users).where(eq(users.id, userId));
  if (!host || (await ifSuspended(db(), userId))) return "done";
  const untold = await untoldRequests(row, gameId);
  const askers = (await nextGameNotices(host, gameId)).filter((asker) =>
    untold.some((request) => request.id === asker.id),
  );
  const { language } = host;
  const t = translatorFor(language);
  const [title, ...others] = askers.map(({ name }) => t("mail.nextGame.title", { name }));
  if (!title) return "done";
  const holdUntil = quietHoursEnd(host, await readClock(db()));
  if (holdUntil) return { holdUntil };

  const notice = { title, body: [...others, t("notices.nextGame.unless")].join("\n"), path: "/", language };
  if (channel === "push" && host.pushAlerts)
    await sendPush(userId, { ...notice, tag: `next-game ${id}` }, { topic: id, urgent: false });
  if (channel === "email" && host.emailAlerts && host.emailConfirmed && host.email)
    await mailAlert(userId, host.email, notice);
  const sent = untold.map(({ key }) => ({ key, answer: "sent", expiresAt: secondsFromNow(REMEMBERED_FOR) }));
  await db().insert(receipts).values(sent).onConflictDoNothing();
  return "done";
}
