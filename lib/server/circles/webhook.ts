import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { readClock } from "@/db/clock";
import { secondsFromNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { groups } from "@/db/schema/groups";
import { outbox, webhooks } from "@/db/schema/notifications";
import type { CircleInput } from "@/lib/contracts/circles";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { PostFailure, WebhookInput, WebhookReply } from "@/lib/contracts/webhooks";
import type { Language } from "@/lib/i18n/languages";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { translatorFor } from "@/lib/server/i18n/translator";
import { isAllowedWebhook, postTo, serviceAt } from "@/lib/server/notifications/chat-services";
import { runtime } from "@/lib/server/platform/runtime";
import { runningGames } from "./games";
import { asMember, changeCircle, queuePosts, unlessOwner } from "./stored-circle";

// The address at which a circle posts to its group chat. It goes in, and never comes out.

/** Posts are in the `language` of the circle's owner. */
export type Webhook = typeof webhooks.$inferSelect & { circle: string; language: Language };

export async function loadWebhook(groupId: string): Promise<Webhook | undefined> {
  const [row] = await db()
    .select({ webhook: webhooks, circle: groups.name, language: users.language })
    .from(webhooks)
    .innerJoin(groups, eq(groups.id, webhooks.groupId))
    .innerJoin(users, eq(users.id, groups.ownerId))
    .where(and(eq(webhooks.groupId, groupId), eq(groups.deleting, false)));
  return row && { ...row.webhook, circle: row.circle, language: row.language };
}

/** Notes how it went, for the owner to see. Nothing is sent while the service has asked for a wait. */
export async function postWith(webhook: Webhook, words: string, path: string): Promise<PostFailure | null> {
  const { groupId, url, restUntil, circle, language } = webhook;
  if (restUntil && restUntil > (await readClock(db()))) return "busy";
  const text = `${translatorFor(language)("mail.post.heading", { circle })}\n${words}`;
  const { failure, wait } = await postTo(url, { text, link: runtime().appUrl + path });
  await db()
    .update(webhooks)
    .set({ failure, ...(wait > 0 && { restUntil: secondsFromNow(wait) }) })
    .where(and(eq(webhooks.groupId, groupId), eq(webhooks.id, webhook.id)));
  return failure;
}

async function replyFor(groupId: string): Promise<Result<WebhookReply>> {
  const webhook = await loadWebhook(groupId);
  return ok({ webhook: webhook ? { service: serviceAt(webhook.url), failure: webhook.failure } : null });
}

export function readWebhook(viewer: Viewer, { circleId }: CircleInput): Promise<Result<WebhookReply>> {
  return asMember(viewer, { circleId, refuse: unlessOwner, limit: "read-circle" }, () => replyFor(circleId));
}

export function setWebhook(viewer: Viewer, { circleId, url }: WebhookInput): Promise<Result<WebhookReply>> {
  return asMember(viewer, { circleId, refuse: unlessOwner }, async () => {
    if (url !== null && !isAllowedWebhook(url))
      return fail("invalid_input", "circleFailures.webhookHost", { field: "url" });
    const changed = await changeCircle(circleId, async (tx, { group }) => {
      await tx.delete(webhooks).where(eq(webhooks.groupId, circleId));
      await tx.delete(outbox).where(and(eq(outbox.groupId, circleId), eq(outbox.channel, "webhook")));
      if (url === null) return ok(null);
      await tx.insert(webhooks).values({ groupId: circleId, url });
      for (const { id } of await runningGames(tx, circleId)) await queuePosts(tx, group, id, ["post-waiting"]);
      return ok(null);
    });
    return changed.ok ? replyFor(circleId) : changed;
  });
}

/** Sent at once and not through the outbox, so that the reply says how it went. */
export function testWebhook(viewer: Viewer, { circleId }: CircleInput): Promise<Result<WebhookReply>> {
  return asMember(viewer, { circleId, refuse: unlessOwner, limit: "test-post" }, async () => {
    const webhook = await loadWebhook(circleId);
    if (webhook) await postWith(webhook, translatorFor(webhook.language)("mail.post.test"), `/circles/${circleId}`);
    return replyFor(circleId);
  });
}
