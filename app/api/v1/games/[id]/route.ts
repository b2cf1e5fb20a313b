import { gamesApi } from "@/lib/contracts/api/games";
import { etagOf } from "@/lib/contracts/patch";
import { mapResult, ok } from "@/lib/contracts/result";
import { readGame, readVersion } from "@/lib/server/games/read";
import { jsonResponse } from "@/lib/web/reply";
import { route } from "@/lib/web/route";

function cacheHeaders(version: number): { etag: string; "cache-control": string } {
  return { etag: etagOf(version), "cache-control": "private, no-cache" };
}

export const GET = route(gamesApi.read, async ({ viewer, params, query, request }) => {
  const reader = { viewer, watch: query.watch };
  const known = request.headers.get("if-none-match");
  if (known) {
    const version = await readVersion(reader, params.id);
    if (!version.ok) return version;
    const headers = cacheHeaders(version.value);
    // Not equality: a proxy that compresses turns the tag into W/"...".
    if (known.includes(headers.etag)) return ok(new Response(null, { status: 304, headers }));
  }
  return mapResult(await readGame(reader, params.id), (game) =>
    jsonResponse({ game }, 200, cacheHeaders(game.version)),
  );
});
