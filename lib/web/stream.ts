import type { IncomingMessage, ServerResponse } from "node:http";
import type { Problem } from "@/lib/contracts/errors";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { gameIdOfLink } from "@/lib/server/games/read";
import { failureFor } from "@/lib/server/platform/guard";
import { listenForHints } from "@/lib/server/platform/hints";
import { apiViewer } from "./credentials";
import { problemReply } from "./reply";

// GET /api/v1/stream. The server entry answers it without Next: an idle stream then costs little more than its
// socket, a reader that has stopped can be noticed, and shutdown can end them all.

const HEARTBEAT_MS = 20_000;
/** Then the client reconnects, and its session or link is checked again. */
const LIFETIME_MS = 10 * 60_000;
const MOST_UNREAD_BYTES = 16 * 1024;
const MOST_STREAMS = 20_000;

type Audience = { topic: string; mostStreams: number };

const open = new Map<string, Set<() => void>>();
let openCount = 0;

async function audienceOf({ url = "", method = "GET", headers }: IncomingMessage): Promise<Result<Audience>> {
  if (openCount >= MOST_STREAMS)
    return fail("unavailable", "This server has too many streams open. Poll instead.", { retryAfter: 30 });
  const watch = new URL(url, "http://localhost").searchParams.get("watch");
  if (watch) {
    const gameId = await gameIdOfLink(watch, "watch");
    return gameId
      ? ok({ topic: gameId, mostStreams: 200 })
      : fail("not_found", "This watch link doesn't work any more.");
  }
  const viewer = await apiViewer({ method, authorization: headers.authorization, cookie: headers.cookie });
  return viewer
    ? ok({ topic: viewer.id, mostStreams: 10 })
    : fail("unauthorized", "Send a valid token: Authorization: Bearer <token>.");
}

function refuse(response: ServerResponse, problem: Problem): void {
  const { status, headers, body } = problemReply(problem);
  response.writeHead(status, headers).end(body);
}

function startStream(response: ServerResponse, { topic, mostStreams }: Audience): void {
  const siblings = open.get(topic) ?? new Set();
  const endsAt = Date.now() + LIFETIME_MS * (1 + Math.random() / 4);
  const send = (text: string): void => {
    if (response.writableLength > MOST_UNREAD_BYTES) end();
    else response.write(text);
  };
  const heartbeat = setInterval(() => (Date.now() < endsAt ? send(": still here\n\n") : end()), HEARTBEAT_MS);
  // After a gap the stream ends, because a client refetches whenever it reconnects.
  const stopListening = listenForHints(topic, {
    onHint: (hint) => send(`data: ${JSON.stringify(hint)}\n\n`),
    onGap: () => end(),
  });
  function end(): void {
    if (!siblings.delete(end)) return;
    if (siblings.size === 0) open.delete(topic);
    openCount -= 1;
    clearInterval(heartbeat);
    stopListening();
    if (response.writableLength > 0) response.destroy();
    else response.end();
  }

  open.set(topic, siblings.add(end));
  openCount += 1;
  // The oldest makes room: it is usually a phone that went to sleep without hanging up.
  if (siblings.size > mostStreams) siblings.values().next().value?.();
  response.on("close", end);
  response.writeHead(200, {
    "content-type": "text/event-stream; charset=utf-8",
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
    connection: "close",
  });
  send("retry: 1000\n\n");
}

export function isStreamRequest({ method, url = "" }: IncomingMessage): boolean {
  return method === "GET" && /^\/api\/v1\/stream(\?|$)/.test(url);
}

export async function serveStream(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const audience = await audienceOf(request).catch(failureFor);
  if (!audience.ok) refuse(response, audience.error);
  else if (!request.socket.destroyed) startStream(response, audience.value);
}

export function endAllStreams(): void {
  for (const siblings of [...open.values()]) for (const end of [...siblings]) end();
}
