import type { IncomingMessage, ServerResponse } from "node:http";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { gameIdToWatch } from "@/lib/server/games/read";
import { failureFor } from "@/lib/server/platform/guard";
import { apiViewer } from "./credentials";
import { countStreams, type StreamAccess, startStream } from "./open-streams";
import { refuse } from "./reply";

// GET /api/v1/stream. The server entry answers it without Next: an idle stream then costs little more than its
// socket, a reader that has stopped can be noticed, and shutdown can end them all.

const MOST_STREAMS = 20_000;

async function accessOf({ url = "", method = "GET", headers }: IncomingMessage): Promise<Result<StreamAccess>> {
  if (countStreams() >= MOST_STREAMS) return fail("unavailable", "failures.tooManyStreams", { retryAfter: 30 });
  const watch = new URL(url, "http://localhost").searchParams.get("watch");
  if (watch) {
    const gameId = await gameIdToWatch(watch);
    return gameId
      ? ok({ topic: gameId, mostStreams: 200, pass: { token: watch } })
      : fail("not_found", "failures.deadWatchLink");
  }
  const viewer = await apiViewer({ method, authorization: headers.authorization, cookie: headers.cookie });
  return viewer
    ? ok({ topic: viewer.id, mostStreams: 10, pass: { sessionId: viewer.sessionId } })
    : fail("unauthorized", "failures.needsApiToken");
}

export function isStreamRequest({ method, url = "" }: IncomingMessage): boolean {
  return method === "GET" && /^\/api\/v1\/stream(\?|$)/.test(url);
}

export async function serveStream(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const access = await accessOf(request).catch(failureFor);
  if (!access.ok) refuse(response, access.error);
  else if (!request.socket.destroyed) startStream(response, access.value);
}
