import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { readClock } from "@/db/clock";
import { users } from "@/db/schema/accounts";
import { members } from "@/db/schema/members";
import { DAY } from "@/lib/contracts/limits";
import { ifSuspended } from "@/lib/server/accounts/suspension";
import { readUnseen } from "@/lib/server/chat/messages";
import { hasPassed, later } from "@/lib/server/games/clock";
import { translatorFor } from "@/lib/server/i18n/translator";
import type { DeliveryResult, OutboxRow } from "./delivery";
import { mailAlert } from "./game-alerts";
import { sendPush } from "./push";
import { quietHoursEnd } from "./quiet-hours";

const LINES_SHOWN = 3;
const NEWS_FOR = 2 * DAY;

/** A game's chat is seen with its page. A circle's alert is deleted when its chat is read. */
async function unseenSince({ userId, gameId, createdAt }: OutboxRow): Promise<Date> {
  if (!gameId) return createdAt;
  const [member] = await db()
    .select({ seenAt: members.seenAt })
    .from(members)
    .where(and(eq(members.gameId, gameId), eq(members.userId, userId)));
  return member?.seenAt && member.seenAt > createdAt ? member.seenAt : createdAt;
}

/** One alert for all that was said in a room since the row was made, as far as its reader may still see it. */
export async function deliverChatAlert(row: OutboxRow): Promise<DeliveryResult> {
  const { id, userId, gameId, groupId, channel, createdAt } = row;
  const [user] = await db().select().from(users).where(eq(users.id, userId));
  const now = await readClock(db());
  if (!user?.chatAlerts || hasPassed(later(createdAt, NEWS_FOR), now) || (await ifSuspended(db(), userId)))
    return "done";
  const holdUntil = quietHoursEnd(user, now);
  if (holdUntil) return { holdUntil };
  const key = gameId ? { gameId } : { groupId: String(groupId) };
  const unseen = await readUnseen(userId, key, await unseenSince(row));
  if (unseen.length === 0) return "done";

  const { language } = user;
  const t = translatorFor(language);
  const notice = {
    title: t("mail.chat.title", { count: unseen.length }),
    body: unseen
      .slice(-LINES_SHOWN)
      .map(({ name, text }) => t("mail.chat.line", { name, text: text ?? "" }))
      .join("\n"),
    path: gameId ? `/games/${gameId}` : `/circles/${groupId}`,
    language,
  };
  // Its own tag and topic keep it from replacing the alert about a turn.
  if (channel === "push" && user.pushAlerts)
    await sendPush(userId, { ...notice, tag: `chat ${notice.path}` }, { topic: id, urgent: false });
  if (channel === "email" && user.emailAlerts && user.emailConfirmed && user.email)
    await mailAlert(userId, user.email, notice);
  return "done";
}
