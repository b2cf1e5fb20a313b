import { and, eq, gte } from "drizzle-orm";
import { db } from "@/db/client";
import { readClock } from "@/db/clock";
import { users } from "@/db/schema/accounts";
import { nextGameRequests as requests } from "@/db/schema/members";
import { ifSuspended } from "@/lib/server/accounts/suspension";
import { nextGameNotices } from "@/lib/server/games/next-game";
import { translatorFor } from "@/lib/server/i18n/translator";
import type { OutboxRow, Outcome } from "./delivery";
import { mailAlert } from "./game-alerts";
import { sendPush } from "./push";
import { quietHoursEnd } from "./quiet-hours";

/** Tells a host of those who have asked for the next game since the row was made, and still wait for an answer. */
export async function deliverNextGameAlert(row: OutboxRow, gameId: string): Promise<Outcome> {
  const { id, userId, channel, createdAt } = row;
  const [host] = await db().select().from(users).where(eq(users.id, userId));
  if (!host || (await ifSuspended(db(), userId))) return "done";
  const askers = await nextGameNotices(host, and(eq(requests.gameId, gameId), gte(requests.createdAt, createdAt)));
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
  return "done";
}
