import type { GameUpdate } from "@/lib/contracts/game";
import { makePatch } from "@/lib/contracts/patch";
import { publish, publishHint } from "@/lib/server/platform/broadcast";
import { wakeJob } from "@/lib/server/platform/jobs";
import { hasPassed } from "./clock";
import { type Draft, memberIds, type StoredGame } from "./stored-game";
import { gameView, moveView } from "./view";

export const AUTOPLAY_JOB = "autoplay";

/**
 * Only after the commit: tells everyone who can see the game, and gives the reply for whoever changed it.
 * A new game has no `before`.
 */
export function announce(after: Draft, before?: StoredGame): GameUpdate {
  const update = { game: gameView(after), moves: after.moves.map(moveView) };
  const { id: gameId, version, dueAt } = after.game;
  const hint = { gameId, version };
  const audience = memberIds(after);
  // Those who have just been removed learn only that something has changed.
  const removed = before ? [...memberIds(before)].filter((userId) => !audience.has(userId)) : [];
  const patch = before && !after.fetchAnew && makePatch(gameView(before), update);

  for (const tell of after.afterwards) tell();
  if (patch) publish([gameId, ...audience], "patch", patch, hint);
  else publishHint([gameId, ...audience], hint);
  if (removed.length > 0) publishHint(removed, hint);
  if (hasPassed(dueAt, after.now)) wakeJob(AUTOPLAY_JOB);
  return update;
}
