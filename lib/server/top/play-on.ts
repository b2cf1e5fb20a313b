import type { GameUpdate } from "@/lib/contracts/game";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { fail, mapResult, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { playTogether } from "@/lib/server/circles/games";
import { readGame } from "@/lib/server/games/read";
import { offerRematch } from "@/lib/server/games/rematch";

/** Null unless the game is a circle's, and over. */
async function playOnInCircle(viewer: Viewer, gameId: string): Promise<Result<GameUpdate> | null> {
  const last = await readGame({ viewer }, gameId);
  if (!last.ok || last.value.origin.kind !== "circle" || !last.value.endedAt) return null;
  const next = await playTogether(viewer, { circleId: last.value.origin.circleId, after: gameId });
  if (!next.ok) return next.error.code === "not_found" ? fail("wrong_moment", "circleFailures.playsOnInCircle") : next;
  return mapResult(await readGame({ viewer }, next.value.gameId), (game) => ({ game, moves: [] }));
}

/** The game that follows this one: its circle's next, or else a rematch. */
export async function playOn(viewer: Viewer, { gameId }: GameInput): Promise<Result<GameUpdate>> {
  const inCircle = await playOnInCircle(viewer, gameId);
  if (inCircle) return inCircle;
  const offered = await offerRematch(viewer, { gameId });
  // Someone may have made a circle of the game meanwhile, which refuses the offer or calls it off.
  return (await playOnInCircle(viewer, gameId)) ?? offered;
}
