import { and, eq, isNull, lte, or } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { members } from "@/db/schema/members";
import { HOUR } from "@/lib/contracts/limits";
import { later } from "@/lib/server/games/clock";
import { loadGame } from "@/lib/server/games/load";
import { type AlertKind, memberIn } from "@/lib/server/games/stored-game";
import type { Notice, OutboxRow, Outcome } from "./delivery";
import { sendMail } from "./mail";
import { noticeFor } from "./notices";
import { sendPush } from "./push";
import { quietHoursEnd } from "./quiet-hours";
import { unsubscribeToken } from "./unsubscribe";

type Membership = typeof members.$inferSelect;

/** An open game page reports in every 30 seconds. */
const STILL_LOOKING_FOR = 45;
const BETWEEN_MAILS = 4 * HOUR;

async function mailUnlessTooSoon(
  { gameId, userId, mailedAt }: Membership,
  notice: Notice,
  now: Date,
): Promise<Outcome> {
  const member = and(eq(members.gameId, gameId), eq(members.userId, userId));
  const allowed = or(isNull(members.mailedAt), lte(members.mailedAt, later(now, -BETWEEN_MAILS)));
  // The slot is taken before sending, so that two alerts at once can't both have it.
  const taken = await db().update(members).set({ mailedAt: now }).where(and(member, allowed)).returning();
  if (taken.length === 0) {
    const nextSlot = mailedAt && later(mailedAt, BETWEEN_MAILS);
    return { holdUntil: nextSlot && nextSlot > now ? nextSlot : later(now, 60) };
  }
  try {
    const [user] = await db()
      .select({ email: users.email })
      .from(users)
      .where(and(eq(users.id, userId), users.emailConfirmed));
    if (user?.email) await sendMail(user.email, notice, unsubscribeToken(userId));
    return "done";
  } catch (error) {
    await db().update(members).set({ mailedAt }).where(member);
    throw error;
  }
}

/** Decides by how things stand now, which may be long after the alert was raised. */
export async function deliverGameAlert(
  { userId, channel, createdAt }: OutboxRow,
  gameId: string,
  kind: AlertKind,
): Promise<Outcome> {
  const stored = await loadGame(gameId);
  const [member] = await db()
    .select()
    .from(members)
    .where(and(eq(members.gameId, gameId), eq(members.userId, userId)));
  const person = stored && memberIn(stored, userId);
  const notice = stored && noticeFor(stored, userId, kind);
  if (!member || !person?.[channel] || !notice) return "done";

  const { now } = stored;
  if (member.seenAt && member.seenAt > createdAt) return "done";
  const lookingUntil = member.seenAt && later(member.seenAt, STILL_LOOKING_FOR);
  const holdUntil = lookingUntil && lookingUntil > now ? lookingUntil : quietHoursEnd(person, now);
  if (holdUntil) return { holdUntil };

  if (channel === "email") return mailUnlessTooSoon(member, notice, now);
  await sendPush(userId, notice, gameId);
  return "done";
}
