import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Preview } from "@/lib/contracts/preview";
import { ok, type Result } from "@/lib/contracts/result";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { failureFor } from "@/lib/server/platform/guard";
import { shared } from "@/lib/server/platform/shared";
import { runOnPool, threads } from "@/lib/server/threads/on-thread";
import { problemResponse } from "@/lib/web/reply";
import { addressOf } from "@/lib/web/visitor";

type Png = Result<Uint8Array<ArrayBuffer>>;

/** Drawing takes as long as many ordinary requests, and counts as this many against the limit. */
const COST = 10;

/** Each is some 200 KB. Promises are kept, because a link posted in a group is fetched by everyone at once. */
const pictures = shared("link-previews", () => new LRUCache<string, Promise<Png>>({ max: 50 }));

/** Without threads, as in most tests, it draws in place. */
async function draw(preview: Preview): Promise<Png> {
  const pool = threads.pools?.picture;
  if (pool) return runOnPool<Png>(pool, "drawPreview", preview);
  return (await import("@/components/board/preview/draw-preview")).drawPreview(preview);
}

async function pictureOf(preview: Preview, address: string): Promise<Png> {
  const key = createHash("sha256").update(JSON.stringify(preview)).digest("base64");
  const allowed = pictures.has(key) ? ok(null) : await checkLimit("costly", address, COST);
  if (!allowed.ok) return allowed;
  const drawing = pictures.get(key) ?? draw(preview).catch(failureFor);
  pictures.set(key, drawing);
  const picture = await drawing;
  if (!picture.ok) pictures.delete(key);
  return picture;
}

/**
 * Answers a request for a link's preview picture, which is drawn on a thread and remembered. `finding` checks the link
 * on every request, so the picture of a link that was turned off is gone at once.
 */
export async function previewResponse(request: Request, finding: Promise<Result<Preview>>): Promise<Response> {
  const picture = await finding
    .then((found) => (found.ok ? pictureOf(found.value, addressOf(request.headers)) : found))
    .catch(failureFor);
  if (!picture.ok) return problemResponse(picture.error);
  return new Response(picture.value, { headers: { "content-type": "image/png", "cache-control": "no-cache" } });
}
