import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Metadata } from "next";
import { headers } from "next/headers";
import type { Game, LinkKind } from "@/lib/contracts/game";
import { type Preview, previewSize } from "@/lib/contracts/preview";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { nthToken, type TokenLook } from "@/lib/contracts/tokens";
import type { Board } from "@/lib/engine/board";
import { winnersIn } from "@/lib/games/outcome";
import { policyOf } from "@/lib/games/policy";
import { loadGame } from "@/lib/server/games/load";
import { gameIdOfLink, gameIdToWatch } from "@/lib/server/games/read";
import { gameView } from "@/lib/server/games/view";
import { translatorFor } from "@/lib/server/i18n/translator";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { failureFor } from "@/lib/server/platform/guard";
import { runtime } from "@/lib/server/platform/runtime";
import { shared } from "@/lib/server/platform/shared";
import { runOnPool, threads } from "@/lib/server/threads/on-thread";
import { problemResponse } from "@/lib/web/reply";
import { currentLanguage } from "@/lib/web/request-language";
import { addressOf } from "@/lib/web/visitor";

// What a chat app shows for a link: the tags in its page, and the picture at `preview.png` under its address.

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

/** A board with nobody on it, and one token beside it. */
export function emptyBoardPreview(board: Board, token: TokenLook = nthToken(0)): Preview {
  return { board, tokens: [], featured: { token, crowned: false } };
}

/** Only a replay's picture has tokens on the board. Those of a live game would need a new drawing after every move. */
export async function findPreview(link: string, kind: LinkKind): Promise<Result<Preview>> {
  const gameId = await (kind === "watch" ? gameIdToWatch(link) : gameIdOfLink(link, kind));
  const stored = gameId && (await loadGame(gameId));
  if (!stored) return fail("not_found", kind === "replay" ? "failures.noSuchReplay" : "gameFailures.noSuchGame");
  const { board, seats, outcome, host } = gameView(stored);
  if (kind !== "replay")
    return ok(emptyBoardPreview(board, seats.find(({ userId }) => userId === host?.userId)?.token));
  const winners = winnersIn(outcome);
  return ok({
    board,
    tokens: seats.map(({ token, position }) => ({ token, position })),
    featured: { token: seats[winners[0] ?? 0]?.token ?? nthToken(0), crowned: winners.length > 0 },
  });
}

const MOST_NAMED = 4;

/** Their names, or only their number for a crowd, and for a game whose players may not share it themselves: a class's. */
export function playersInPreview({ seats, origin }: Game, t: ReturnType<typeof translatorFor>): string | string[] {
  const named = seats.length > 0 && seats.length <= MOST_NAMED && policyOf(origin).sharedBy === "players";
  return named ? seats.map(({ name }) => name) : t("common.players", { count: seats.length });
}

/** A preview needs a full address. Without APP_URL, the one by which the chat app reached this page will do. */
async function siteAddress(): Promise<string> {
  const { settings, appUrl } = runtime();
  const request = await headers();
  const inUse = `${request.get("x-forwarded-proto") === "https" ? "https" : "http"}://${request.get("host")}`;
  return settings.APP_URL || !URL.canParse(inUse) ? appUrl : inUse;
}

/** For the page of a link that works, at `path`. */
export async function previewMetadata(path: string, title: string, about?: string): Promise<Metadata> {
  const t = translatorFor(await currentLanguage());
  const description = about ?? t("site.description");
  const images = { url: new URL(`${path}/preview.png`, await siteAddress()), ...previewSize, alt: t("common.appName") };
  return {
    title: { absolute: title },
    description,
    robots: { index: false },
    openGraph: { title, description, images, type: "website", siteName: t("common.appName") },
  };
}
