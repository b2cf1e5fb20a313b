import { type Failure, fail } from "@/lib/contracts/result";
import { policyOf } from "@/lib/games/policy";
import { type GameRow, isOver, type SeatRow, type StoredGame } from "./stored-game";

// Each check gives its refusal or null, so that a use case can chain them with `??` in the order they apply.

/** What only the host may do, as the refusal names it. */
type Deed =
  | "claim"
  | "settings"
  | "bot"
  | "rename"
  | "chat"
  | "invite"
  | "withdraw"
  | "pause"
  | "remove"
  | "cancel"
  | "start"
  | "inviteLink"
  | "watchLink"
  | "other";

/** The same for a game that doesn't exist and one that the caller may not see. */
export function noSuchGame(): Failure {
  return fail("not_found", "gameFailures.noSuchGame");
}

export function noSuchSeat(): Failure {
  return fail("not_found", "gameFailures.noSuchSeat");
}

export function notYourSeat(number: number): Failure {
  return fail("forbidden", "gameFailures.notYourSeat", { values: { number } });
}

export function unlessHost({ game }: StoredGame, userId: string, deed: Deed): Failure | null {
  return game.hostId === userId ? null : fail("forbidden", "gameFailures.hostOnly", { values: { deed } });
}

/** The host is in charge of every seat. Where the policy allows, so is a player of those on their own device. */
export function unlessInCharge(
  stored: StoredGame,
  userId: string,
  seat: SeatRow | undefined,
  deed: Deed,
): Failure | null {
  const isTheirs = seat?.kind === "local" && seat.userId === userId && policyOf(stored.game.origin).managesLocalSeats;
  return isTheirs ? null : unlessHost(stored, userId, deed);
}

/** Someone who is only invited can look, join and decline, but no more. */
export function unlessJoined({ game, seats }: StoredGame, userId: string): Failure | null {
  const joined = game.hostId === userId || seats.some((seat) => seat.userId === userId && seat.joined);
  return joined ? null : fail("forbidden", "gameFailures.joinFirst");
}

export function ifOver(game: GameRow): Failure | null {
  return isOver(game) ? fail("game_over", "gameFailures.over") : null;
}

export function unlessLobby(game: GameRow): Failure | null {
  return ifOver(game) ?? (game.status === "lobby" ? null : fail("already_started", "gameFailures.started"));
}

export function unlessPlaying(game: GameRow): Failure | null {
  return ifOver(game) ?? (game.status === "playing" ? null : fail("waiting_for_players", "gameFailures.notStarted"));
}

export function ifPaused(game: GameRow): Failure | null {
  return game.pausedAt ? fail("paused", "gameFailures.paused") : null;
}
