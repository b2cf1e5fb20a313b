import type { GameInput } from "@/lib/contracts/game-inputs";
import { patience } from "@/lib/contracts/limits";
import { fail } from "@/lib/contracts/result";
import { hasOnlyFreedSeats } from "@/lib/games/absence";
import { policyOf } from "@/lib/games/policy";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Changed, changeAs } from "./change";
import { hasPassed, later, pauseClock, resumeClock, setSeatAway } from "./clock";
import { unlessHost, unlessPlaying } from "./refusals";
import { seatsInPlay } from "./stored-game";

export function pauseGame(viewer: Viewer, { gameId }: GameInput): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessHost(draft, viewer.id, "pause") ?? unlessPlaying(draft.game);
    if (!refusal) pauseClock(draft, "host");
    return refusal;
  });
}

export function resumeGame(viewer: Viewer, { gameId }: GameInput): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const { game, now } = draft;
    const refusal = unlessPlaying(game);
    if (refusal || !game.pausedAt) return refusal;
    const openToAll = game.pausedBy === "away" || hasPassed(later(game.pausedAt, patience.resume), now);
    if (!openToAll && game.hostId !== viewer.id) return fail("forbidden", "gameFailures.hostResumes");
    if (game.pausedBy === "away" && hasOnlyFreedSeats(policyOf(game.origin), draft.seats))
      return fail("waiting_for_players", "groupFailures.namesFree");
    // A game that everyone has left would pause again at once, so whoever resumes it is back. A host who has no
    // seat brings back the whole class.
    const mine = seatsInPlay(draft, viewer.id);
    const returning = mine.length === 0 && game.hostId === viewer.id ? draft.seats : mine;
    if (game.pausedBy === "away") for (const seat of returning) setSeatAway(draft, seat, false);
    resumeClock(draft);
    return null;
  });
}

/** While a person is away, the server rolls for all their seats at once. */
export function setAway(viewer: Viewer, { gameId, away }: GameInput & { away: boolean }): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const mine = seatsInPlay(draft, viewer.id);
    const refusal = mine.length > 0 ? unlessPlaying(draft.game) : fail("forbidden", "gameFailures.noSeatInPlay");
    if (!refusal) for (const seat of mine) setSeatAway(draft, seat, away);
    return refusal;
  });
}
