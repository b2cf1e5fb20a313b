import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import type { ChatService, PostFailure } from "@/lib/contracts/webhooks";
import { runtime } from "@/lib/server/platform/runtime";
import { secondsAskedFor } from "./delivery";
import { isAllowedEndpoint } from "./push-endpoints";

// How Discord, Slack and ntfy each take a post, so that users' text in it formats nothing and pings nobody.

export type Post = { text: string; link: string };

/** `wait` is how many seconds the service wants to be left alone. */
export type Posted = { failure: PostFailure | null; wait: number };

type Content = { headers: Record<string, string>; body: string };

const TIMEOUT_MS = 8000;
const WAIT_UNLESS_TOLD = 60;
const DISCORD_NO_PREVIEWS = 4;

function asJson(body: object): Content {
  return { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

const contents: Record<ChatService, (post: Post) => Content> = {
  discord: ({ text, link }) =>
    asJson({
      content: `${text.replace(/[\\*_~`|<>#@:[\]()-]/g, "\\$&")}\n${link}`,
      allowed_mentions: { parse: [] },
      flags: DISCORD_NO_PREVIEWS,
    }),
  slack: ({ text, link }) =>
    asJson({
      text: `${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}\n${link}`,
      mrkdwn: false,
      link_names: false,
      unfurl_links: false,
    }),
  ntfy: ({ text, link }) => ({ headers: { "Content-Type": "text/plain; charset=utf-8", Click: link }, body: text }),
};

/** Goes by the path too, so that a host can allow a server of their own. An ntfy topic is a path of one part. */
export function serviceAt(url: string): ChatService {
  const { hostname, pathname } = new URL(url);
  if (/^\/api\/(v\d+\/)?webhooks\//.test(pathname)) return "discord";
  return hostname === "hooks.slack.com" || /^\/(services|hooks)\//.test(pathname) ? "slack" : "ntfy";
}

export function isAllowedWebhook(url: string): boolean {
  return isAllowedEndpoint(url, runtime().settings.WEBHOOK_HOSTS) && /^[!-~]+$/.test(url);
}

/** Null when there is no answer. The error is dropped, since it may quote the address. No redirect is followed. */
function send(url: string, { headers, body }: Content): Promise<IncomingMessage | null> {
  return new Promise((resolve) => {
    request(url, { method: "POST", headers, signal: AbortSignal.timeout(TIMEOUT_MS) }, (reply) =>
      resolve(reply.resume()),
    )
      .on("error", () => resolve(null))
      .end(body);
  });
}

function failureOf(status: number): PostFailure | null {
  if (status < 300) return null;
  if (status < 400) return "moved";
  if (status === 429) return "busy";
  if (status >= 500) return "unreachable";
  return [401, 403, 404, 410].includes(status) ? "gone" : "refused";
}

export async function postTo(url: string, post: Post): Promise<Posted> {
  if (!isAllowedWebhook(url)) return { failure: "unlisted", wait: 0 };
  const reply = await send(url, contents[serviceAt(url)](post));
  if (!reply?.statusCode) return { failure: "unreachable", wait: 0 };
  const failure = failureOf(reply.statusCode);
  return { failure, wait: failure === "busy" ? secondsAskedFor(reply.headers["retry-after"]) || WAIT_UNLESS_TOLD : 0 };
}
