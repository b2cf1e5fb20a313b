import { eq } from "drizzle-orm";
import { generateVAPIDKeys, type RequestOptions, sendNotification, type VapidKeys, WebPushError } from "web-push";
import { db } from "@/db/client";
import { pushSubscriptions } from "@/db/schema/notifications";
import { DAY } from "@/lib/contracts/limits";
import type { PushRoll } from "@/lib/contracts/notifications";
import { languages } from "@/lib/i18n/languages";
import { serverKey } from "@/lib/server/platform/keys";
import { log } from "@/lib/server/platform/log";
import { runtime } from "@/lib/server/platform/runtime";
import { type AlertText, AskedToWait, secondsAskedFor } from "./delivery";
import { isAllowedEndpoint } from "./push-endpoints";

type Subscription = typeof pushSubscriptions.$inferSelect;

/** `roll` is what a Roll button sends, and `waiting` the count for the app's icon. A `tag` replaces one like it. */
export type Push = AlertText & {
  tag?: string;
  waiting?: number;
  roll?: PushRoll & { label: string };
};

/** `topic` is the id of the game, or of whatever else the alert is about. */
type About = { topic: string; urgent: boolean };

export async function pushKeys(): Promise<VapidKeys> {
  return JSON.parse(await serverKey("push", () => JSON.stringify(generateVAPIDKeys())));
}

async function optionsFor({ topic, urgent }: About): Promise<RequestOptions> {
  const { appUrl } = runtime();
  // Push services want a way to reach the sender, and some refuse a plain-HTTP address.
  const subject = appUrl.startsWith("https:") ? appUrl : "mailto:snakes-and-ladders@example.org";
  return {
    vapidDetails: { subject, ...(await pushKeys()) },
    TTL: DAY,
    // A dozing phone holds back anything less than high.
    urgency: urgent ? "high" : "normal",
    // While a phone is off, a newer alert about the same game replaces the older.
    topic: topic.replaceAll("-", ""),
    timeout: 10_000,
  };
}

async function pushTo(
  { endpoint, p256dh, auth }: Subscription,
  { language, ...notice }: Push,
  options: RequestOptions,
): Promise<void> {
  const payload = JSON.stringify({ ...notice, lang: language, dir: languages[language].direction });
  try {
    await sendNotification({ endpoint, keys: { p256dh, auth } }, payload, options);
  } catch (error) {
    if (!(error instanceof WebPushError)) throw error;
    const status = error.statusCode;
    const wait = secondsAskedFor(error.headers["retry-after"]);
    if (status === 429 || status >= 500) throw wait > 0 ? new AskedToWait(wait) : error;
    if (status === 404 || status === 410)
      await db().delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, endpoint));
    else log.warn({ status, service: new URL(endpoint).host }, "A push service refused an alert");
  }
}

/** To each of a person's devices. It throws if trying again could help; on a device, a repeat replaces the first. */
export async function sendPush(userId: string, notice: Push, about: About): Promise<void> {
  const subscriptions = await db().select().from(pushSubscriptions).where(eq(pushSubscriptions.userId, userId));
  const allowed = subscriptions.filter(({ endpoint }) => isAllowedEndpoint(endpoint, runtime().settings.PUSH_HOSTS));
  if (allowed.length === 0) return;
  const options = await optionsFor(about);
  const results = await Promise.allSettled(allowed.map((subscription) => pushTo(subscription, notice, options)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}
