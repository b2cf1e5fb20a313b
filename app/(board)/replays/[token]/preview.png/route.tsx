import { LRUCache } from "lru-cache";
import { ImageResponse } from "next/og";
import { previewSize, ReplayPreview } from "@/components/replay/replay-preview";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { gameIdOfLink } from "@/lib/server/games/read";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { failureFor } from "@/lib/server/platform/guard";
import { problemResponse } from "@/lib/web/reply";
import { addressOf } from "@/lib/web/visitor";
import { sharedGame } from "../shared-game";

const linkIsOff = fail("not_found", "failures.noSuchReplay");

/** Drawing takes as long as many ordinary requests, and counts as this many against the limit. */
const COST = 10;

// By game. One that is over never changes, and a link posted in a group is fetched by everyone at once.
const pictures = new LRUCache<string, ArrayBuffer, string>({
  max: 20,
  ignoreFetchAbort: true,
  fetchMethod: async (_gameId, _stale, { context: token }) => {
    const game = (await sharedGame(token))?.game;
    return game ? new ImageResponse(<ReplayPreview game={game} />, previewSize).arrayBuffer() : undefined;
  },
});

async function pictureFor(token: string, address: string): Promise<Result<ArrayBuffer>> {
  const gameId = await gameIdOfLink(token, "replay");
  if (!gameId) return linkIsOff;
  const allowed = await checkLimit("costly", address, pictures.has(gameId) ? 0 : COST);
  if (!allowed.ok) return allowed;
  const picture = await pictures.fetch(gameId, { context: token });
  return picture ? ok(picture) : linkIsOff;
}

export async function GET(request: Request, { params }: { params: Promise<{ token: string }> }): Promise<Response> {
  const picture = await pictureFor((await params).token, addressOf(request.headers)).catch(failureFor);
  if (!picture.ok) return problemResponse(picture.error);
  return new Response(picture.value, { headers: { "content-type": "image/png", "cache-control": "no-cache" } });
}
