import type { Scene } from "./scene";

const LARGEST_SMALL_GAME = 8;

/**
 * Whom the screen is laid out for. `players` see each other, a `pupil` in a crowd sees their own token, and whoever has
 * no seat may be a `projector`, which shows everyone and shows nobody as last.
 */
export type Audience = "players" | "pupil" | "projector";

export function isCrowd({ seats }: Scene["game"]): boolean {
  return seats.length > LARGEST_SMALL_GAME;
}

export function audienceOf({ game, mySeats }: Pick<Scene, "game" | "mySeats">): Audience {
  if (mySeats.length === 0) return "projector";
  // A device that a whole party shares is everybody's screen.
  if (mySeats.length > LARGEST_SMALL_GAME / 2) return isCrowd(game) ? "projector" : "players";
  return isCrowd(game) ? "pupil" : "players";
}
