import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { pushSubscriptions } from "@/db/schema/notifications";
import type { Channel, NotificationSettings } from "@/lib/contracts/notifications";
import { ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { refreshSeatsOf } from "@/lib/server/games/players";
import { runtime } from "@/lib/server/platform/runtime";
import { pushKeys } from "./push";
import type { QuietHours } from "./quiet-hours";

export async function readNotificationSettings(viewer: Viewer): Promise<NotificationSettings> {
  const [user] = await db().select().from(users).where(eq(users.id, viewer.id));
  if (!user) throw new Error("The account was deleted during the request");
  const onThisDevice = (await db().$count(pushSubscriptions, eq(pushSubscriptions.sessionId, viewer.sessionId))) > 0;
  const offersMail = runtime().settings.SMTP_URL !== undefined && user.username !== null;
  return {
    timeZone: user.timeZone,
    quietFrom: user.quietFrom,
    quietUntil: user.quietUntil,
    push: { on: user.pushAlerts, publicKey: (await pushKeys()).publicKey, onThisDevice },
    email: offersMail ? { on: user.emailAlerts, address: user.email, confirmed: user.emailConfirmed } : null,
  };
}

/** Deadlines that now fall in the quiet hours move at once. */
export async function setQuietHours(viewer: Viewer, { timeZone, quietFrom, quietUntil }: QuietHours): Promise<Result> {
  await db().update(users).set({ timeZone, quietFrom, quietUntil }).where(eq(users.id, viewer.id));
  await refreshSeatsOf(viewer.id);
  return ok(null);
}

export async function setChannel(viewer: Viewer, { channel, on }: { channel: Channel; on: boolean }): Promise<Result> {
  await db()
    .update(users)
    .set(channel === "push" ? { pushAlerts: on } : { emailAlerts: on })
    .where(eq(users.id, viewer.id));
  return ok(null);
}
