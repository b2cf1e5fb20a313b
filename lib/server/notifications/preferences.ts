import { and, eq, gt } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { outbox, pushSubscriptions } from "@/db/schema/notifications";
import type { AddressState, Channel, NotificationSettings, Reach } from "@/lib/contracts/notifications";
import { ok, type Result } from "@/lib/contracts/result";
import { knownTimeZone } from "@/lib/contracts/time-zones";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { refreshSeats } from "@/lib/server/games/players";
import { readStoredGame } from "@/lib/server/games/read";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { recordFollowUp, withFollowUps } from "@/lib/server/platform/follow-ups";
import { runtime } from "@/lib/server/platform/runtime";
import { reconsiderAlerts } from "./outbox";
import { pushKeys } from "./push";
import type { QuietHours } from "./quiet-hours";

async function addressStateOf(user: typeof users.$inferSelect): Promise<AddressState> {
  if (user.emailRefused) return "refused";
  if (user.emailConfirmed) return "confirmed";
  const stuck = and(eq(outbox.userId, user.id), eq(outbox.kind, "confirm-email"), gt(outbox.attempts, 0));
  return (await db().$count(outbox, stuck)) > 0 ? "delayed" : "sent";
}

export async function readNotificationSettings(viewer: Viewer): Promise<NotificationSettings> {
  const [user] = await db().select().from(users).where(eq(users.id, viewer.id));
  if (!user) throw new Error("The account was deleted during the request");
  const onThisDevice = (await db().$count(pushSubscriptions, eq(pushSubscriptions.sessionId, viewer.sessionId))) > 0;
  const offersMail = runtime().settings.SMTP_URL !== undefined && user.username !== null;
  return {
    timeZone: knownTimeZone(user.timeZone) ?? "UTC",
    quietFrom: user.quietFrom,
    quietUntil: user.quietUntil,
    chat: user.chatAlerts,
    push: { on: user.pushAlerts, publicKey: (await pushKeys()).publicKey, onThisDevice },
    email: offersMail
      ? { on: user.emailAlerts, address: user.email, confirmed: user.emailConfirmed, state: await addressStateOf(user) }
      : null,
  };
}

/** Deadlines and held alerts follow the new hours at once. */
export async function setQuietHours(viewer: Viewer, { timeZone, quietFrom, quietUntil }: QuietHours): Promise<Result> {
  const allowed = await checkLimit("profile-change", viewer.id);
  if (!allowed.ok) return allowed;
  await withFollowUps(async (tx) => {
    await tx.update(users).set({ timeZone, quietFrom, quietUntil }).where(eq(users.id, viewer.id));
    await recordFollowUp(tx, refreshSeats, { userId: viewer.id });
  });
  await reconsiderAlerts(viewer.id);
  return ok(null);
}

export async function setChatAlerts(viewer: Viewer, { on }: { on: boolean }): Promise<Result> {
  await db().update(users).set({ chatAlerts: on }).where(eq(users.id, viewer.id));
  return ok(null);
}

/** Who in a game will never hear that it is their turn, and what a browser needs to put that right. */
export async function readReach(viewer: Viewer, gameId: string): Promise<Result<Reach>> {
  const stored = await readStoredGame({ viewer }, gameId);
  if (!stored.ok) return stored;
  const sendsMail = runtime().settings.SMTP_URL !== undefined;
  const unreached = stored.value.people.filter(({ push, email }) => !push && !(email && sendsMail)).map(({ id }) => id);
  return ok({ unreached, reachesYou: !unreached.includes(viewer.id), publicKey: (await pushKeys()).publicKey });
}

export async function setChannel(viewer: Viewer, { channel, on }: { channel: Channel; on: boolean }): Promise<Result> {
  await db()
    .update(users)
    .set(channel === "push" ? { pushAlerts: on } : { emailAlerts: on })
    .where(eq(users.id, viewer.id));
  return ok(null);
}
