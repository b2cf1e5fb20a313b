import type { Game, ListedGame } from "./game";

type Shelf = ListedGame["shelf"];

/** The fields that can move a game from one shelf to another, besides its seats. */
export const SHELVING_FIELDS = ["status", "toMove", "paused", "host", "invited", "claims"] as const;

export function isWaitedOn(shelf: Shelf): boolean {
  return shelf === "your-turn" || shelf === "invited";
}

/**
 * Where a game belongs on this person's home page, for a page that has just patched it. The server sorts and counts
 * games without loading them, so `lib/server/games/list.ts` asks the same in SQL, and a test holds the two together.
 */
export function shelfOf(game: Game, userId: string): Shelf {
  if (game.endedAt !== null) return "over";
  if (game.invited.some((person) => person.userId === userId)) return "invited";
  const mine = game.seats.filter((seat) => seat.userId === userId);
  const toPlay = game.paused
    ? game.paused.by === "away" && mine.some((seat) => seat.away)
    : mine.some((seat) => seat.waitingSince !== null && !seat.away);
  const toStart = game.status === "lobby" && game.invited.length === 0 && game.seats.length > 1;
  const toHost = game.host?.userId === userId && (toStart || game.claims.length > 0);
  return toPlay || toHost ? "your-turn" : "waiting";
}
