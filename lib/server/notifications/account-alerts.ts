import { and, eq, inArray } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { readClock } from "@/db/clock";
import { users } from "@/db/schema/accounts";
import { outbox } from "@/db/schema/notifications";
import { DAY } from "@/lib/contracts/limits";
import { hasPassed, later } from "@/lib/server/games/clock";
import { translatorFor } from "@/lib/server/i18n/translator";
import type { DeliveryResult, OutboxRow } from "./delivery";
import { sendPush } from "./push";
import { quietHoursEnd } from "./quiet-hours";

// Push alerts about a person rather than one game. The page that each opens shows the notice itself.

const alerts = {
  "new-device": { title: "mail.newDevice.title", body: "mail.newDevice.body", path: "/settings/devices" },
  rejoin: { title: "mail.rejoin.title", body: "mail.rejoin.body", path: "/" },
} as const;

type Kind = keyof typeof alerts;

export async function queueAccountAlert(tx: Database, userIds: string[], kind: Kind): Promise<void> {
  if (userIds.length === 0) return;
  await tx.delete(outbox).where(and(inArray(outbox.userId, userIds), eq(outbox.kind, kind)));
  await tx.insert(outbox).values(userIds.map((userId) => ({ userId, kind, channel: "push" as const })));
}

export async function deliverAccountAlert({ id, userId, createdAt }: OutboxRow, kind: Kind): Promise<DeliveryResult> {
  const [user] = await db().select().from(users).where(eq(users.id, userId));
  const now = await readClock(db());
  if (!user?.pushAlerts || hasPassed(later(createdAt, DAY), now)) return "done";
  const holdUntil = quietHoursEnd(user, now);
  if (holdUntil) return { holdUntil };
  const { language } = user;
  const t = translatorFor(language);
  const { title, body, path } = alerts[kind];
  await sendPush(userId, { title: t(title), body: t(body), path, language }, { topic: id, urgent: true });
  return "done";
}
