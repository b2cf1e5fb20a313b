import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { members } from "@/db/schema/members";
import { ifSuspended } from "@/lib/server/accounts/suspension";
import { later } from "@/lib/server/games/clock";
import { countWaiting } from "@/lib/server/games/list";
import { loadGame } from "@/lib/server/games/load";
import { type AlertKind, memberIn, type StoredGame } from "@/lib/server/games/stored-game";
import { translatorFor } from "@/lib/server/i18n/translator";
import { noteRefusal } from "./account-mail";
import type { AlertText, DeliveryResult, OutboxRow } from "./delivery";
import { sendMail } from "./mail";
import { withinMailAllowance } from "./mail-allowance";
import { isAboutTurn, noticeFor, seatToMove } from "./notices";
import { type Push, sendPush } from "./push";
import { quietHoursEnd } from "./quiet-hours";
import { rollTicket } from "./roll-button";
import { unsubscribeToken } from "./unsubscribe";
import { mailTurns } from "./waiting-mail";

/** An open game page reports in every 30 seconds. */
const STILL_LOOKING_FOR = 45;

export async function mailAlert(userId: string, address: string, notice: AlertText): Promise<void> {
  const outcome = await sendMail(address, notice, unsubscribeToken(userId));
  if (outcome !== "unwanted") await noteRefusal(userId, address, outcome === "no-mailbox");
}

/** A turn that begins with a choice has no Roll button. */
async function pushFor(stored: StoredGame, userId: string, kind: AlertKind, notice: AlertText): Promise<Push> {
  const push = { ...notice, waiting: await countWaiting({ id: userId }) };
  const seat = isAboutTurn(kind) && seatToMove(stored, userId);
  if (!seat || seat.pending) return push;
  const label = translatorFor(notice.language)("mail.turn.roll");
  const roll = { gameId: stored.game.id, seat: seat.seat, n: seat.rolls };
  return { ...push, roll: { ...roll, label, ticket: rollTicket(userId, roll) } };
}

/** Decides by how things stand now, which may be long after the alert was raised. */
export async function deliverGameAlert(row: OutboxRow, gameId: string, kind: AlertKind): Promise<DeliveryResult> {
  const { userId, channel, createdAt } = row;
  const stored = await loadGame(gameId);
  const [reader] = await db()
    .select({ member: members, language: users.language, email: users.email, confirmed: users.emailConfirmed })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(and(eq(members.gameId, gameId), eq(members.userId, userId)));
  if (!stored || !reader || (await ifSuspended(db(), userId))) return "done";
  const { member, language, email, confirmed } = reader;
  const person = memberIn(stored, userId);
  const notice = await noticeFor(stored, userId, kind, language);
  if (!person?.[channel === "push" ? "push" : "email"] || !notice) return "done";

  const { now } = stored;
  if (member.seenAt && member.seenAt > createdAt) return "done";
  const lookingUntil = member.seenAt && later(member.seenAt, STILL_LOOKING_FOR);
  const holdUntil = lookingUntil && lookingUntil > now ? lookingUntil : quietHoursEnd(person, now);
  if (holdUntil) return { holdUntil };

  if (channel === "push") {
    await sendPush(userId, await pushFor(stored, userId, kind, notice), {
      topic: gameId,
      urgent: kind !== "game-over",
    });
    return "done";
  }
  if (!email || !confirmed) return "done";
  const send = (mail: AlertText): Promise<void> => mailAlert(userId, email, mail);
  return withinMailAllowance(stored, member, kind, () =>
    isAboutTurn(kind) ? mailTurns(row, gameId, notice, send) : send(notice),
  );
}
