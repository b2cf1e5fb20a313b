import { previewResponse } from "@/app/link-preview";
import type { Preview } from "@/lib/contracts/preview";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { nthToken } from "@/lib/contracts/tokens";
import { winnersIn } from "@/lib/games/outcome";
import { gameIdOfLink, readGame } from "@/lib/server/games/read";

async function findPreview(link: string): Promise<Result<Preview>> {
  const gameId = await gameIdOfLink(link, "replay");
  const game = gameId ? await readGame({ viewer: null, watch: link }, gameId) : null;
  if (!game?.ok) return fail("not_found", "failures.noSuchReplay");
  const { board, seats, outcome } = game.value;
  const winners = winnersIn(outcome);
  return ok({
    board,
    tokens: seats.map(({ token, position }) => ({ token, position })),
    featured: { token: seats[winners[0] ?? 0]?.token ?? nthToken(0), crowned: winners.length > 0 },
  });
}

export async function GET(request: Request, { params }: { params: Promise<{ token: string }> }): Promise<Response> {
  return previewResponse(request, findPreview((await params).token));
}
