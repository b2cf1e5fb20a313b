import { z } from "zod";

export const chatServices = ["discord", "slack", "ntfy"] as const;
export const postFailures = ["gone", "moved", "busy", "refused", "unreachable", "unlisted"] as const;

export const webhookInput = z.object({
  circleId: z.string(),
  url: z.string().trim().max(1000).nullable().describe("HTTPS, on a host in WEBHOOK_HOSTS. Null stops the posts"),
});

/** Never the address: whoever has that can write in the chat. */
export const webhookReply = z.object({
  webhook: z
    .object({
      service: z.enum(chatServices),
      failure: z.enum(postFailures).nullable().describe("Why the latest post failed"),
    })
    .nullable(),
});

export type ChatService = (typeof chatServices)[number];
export type PostFailure = (typeof postFailures)[number];
export type WebhookInput = z.infer<typeof webhookInput>;
export type WebhookReply = z.infer<typeof webhookReply>;
