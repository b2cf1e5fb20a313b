import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { members } from "@/db/schema/members";
import { ifSuspended } from "@/lib/server/accounts/suspension";
import { later } from "@/lib/server/games/clock";
import { loadGame } from "@/lib/server/games/load";
import { type AlertKind, memberIn } from "@/lib/server/games/stored-game";
import { noteRefusal } from "./account-mail";
import type { Notice, OutboxRow, Outcome } from "./delivery";
import { sendMail } from "./mail";
import { withinMailAllowance } from "./mail-allowance";
import { noticeFor } from "./notices";
import { sendPush } from "./push";
import { quietHoursEnd } from "./quiet-hours";
import { unsubscribeToken } from "./unsubscribe";

/** An open game page reports in every 30 seconds. */
const STILL_LOOKING_FOR = 45;

async function mailAlert(userId: string, address: string, notice: Notice): Promise<void> {
  const outcome = await sendMail(address, notice, unsubscribeToken(userId));
  if (outcome !== "unwanted") await noteRefusal(userId, address, outcome === "no-mailbox");
}

/** Decides by how things stand now, which may be long after the alert was raised. */
export async function deliverGameAlert(
  { userId, channel, createdAt }: OutboxRow,
  gameId: string,
  kind: AlertKind,
): Promise<Outcome> {
  const stored = await loadGame(gameId);
  const [reader] = await db()
    .select({ member: members, language: users.language, email: users.email, confirmed: users.emailConfirmed })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(and(eq(members.gameId, gameId), eq(members.userId, userId)));
  if (!stored || !reader || (await ifSuspended(db(), userId))) return "done";
  const { member, language, email, confirmed } = reader;
  const person = memberIn(stored, userId);
  const notice = noticeFor(stored, userId, kind, language);
  if (!person?.[channel] || !notice) return "done";

  const { now } = stored;
  if (member.seenAt && member.seenAt > createdAt) return "done";
  const lookingUntil = member.seenAt && later(member.seenAt, STILL_LOOKING_FOR);
  const holdUntil = lookingUntil && lookingUntil > now ? lookingUntil : quietHoursEnd(person, now);
  if (holdUntil) return { holdUntil };

  if (channel === "push") await sendPush(userId, notice, { topic: gameId, urgent: kind !== "game-over" });
  else if (email && confirmed) return withinMailAllowance(stored, member, kind, () => mailAlert(userId, email, notice));
  return "done";
}
