import type { QueryClient } from "@tanstack/react-query";
import type { Game, GameUpdate, Hint } from "@/lib/contracts/game";
import { applyPatch, type GamePatch, lacksSeed } from "@/lib/contracts/patch";
import { gameKey, keepNewer } from "./game-query";
import { storeMoves } from "./moves-query";
import { refresh } from "./refresh";

/** A whole game from an action's reply or the engine in this browser, or a patch or a hint from the stream. */
export type Update = GameUpdate | GamePatch | Hint;

/** The one way in for news of a game, from any source. It is applied, ignored as old, or fetched because of a gap. */
export function takeUpdate(client: QueryClient, update: Update): void {
  const gameId = "game" in update ? update.game.id : update.gameId;
  const key = gameKey(gameId);
  const held = client.getQueryData<Game>(key);
  // Moves first, so that the game never speaks of one that isn't here.
  if ("moves" in update) storeMoves(client, gameId, update.moves);
  if ("game" in update) client.setQueryData<Game>(key, keepNewer(held, update.game));
  if ("game" in update || !held) return;

  const game = "follows" in update ? applyPatch(held, update) : update.version <= held.version ? held : null;
  if (game === held) return;
  if (game) client.setQueryData<Game>(key, game);
  if (!game || lacksSeed(game)) void refresh(client, key);
}
