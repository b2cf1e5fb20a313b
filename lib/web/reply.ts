import type { ServerResponse } from "node:http";
import { errorStatus, type Problem } from "@/lib/contracts/errors";
import { inEnglish } from "@/lib/server/i18n/translator";

export type ProblemReply = { status: number; headers: Record<string, string>; body: string };

export const JSON_HEADERS = { "content-type": "application/json; charset=utf-8", "cache-control": "no-store" };

export function problemReply(problem: Problem): ProblemReply {
  const { code, field, retryAfter } = problem;
  const status = errorStatus[code];
  const headers: Record<string, string> = { ...JSON_HEADERS };
  if (status === 429 || status === 503) headers["retry-after"] = String(Math.ceil(retryAfter ?? 1));
  if (status === 401) headers["www-authenticate"] = "Bearer";
  return { status, headers, body: JSON.stringify({ error: { code, message: inEnglish(problem), field } }) };
}

/** For the server entry, which answers without Next. */
export function refuse(response: ServerResponse, problem: Problem): void {
  const { status, headers, body } = problemReply(problem);
  response.writeHead(status, headers).end(body);
}

export function problemResponse(problem: Problem): Response {
  const { body, ...init } = problemReply(problem);
  return new Response(body, init);
}

export function jsonResponse(value: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return new Response(JSON.stringify(value), { status, headers: { ...JSON_HEADERS, ...headers } });
}

/** A file to save. `name` must be ours, never a user's text. */
export function downloadResponse(body: BodyInit, name: string, type = JSON_HEADERS["content-type"]): Response {
  const headers = { ...JSON_HEADERS, "content-type": type, "content-disposition": `attachment; filename="${name}"` };
  return new Response(body, { headers });
}

/** Each piece is made only when the one before has been sent. */
export function streamOf(pieces: AsyncGenerator<string | Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const piece = await pieces.next();
      if (piece.done) controller.close();
      else controller.enqueue(Buffer.from(piece.value));
    },
  });
}
