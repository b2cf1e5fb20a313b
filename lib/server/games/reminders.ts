import type { SeatInput } from "@/lib/contracts/game-inputs";
import { patience } from "@/lib/contracts/limits";
import { type Failure, fail } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Changed, changeAs } from "./change";
import { hasPassed, later, setSeatAway } from "./clock";
import { blockersOf } from "./invitees";
import { ifPaused, noSuchSeat, unlessPlaying } from "./refusals";
import { type Draft, raiseAlert, type SeatRow, seatById } from "./stored-game";

// What the others can do about a slow player in a game with no turn limit.

type Prod = (draft: Draft, seat: SeatRow, waitingSince: Date) => Failure | null | Promise<Failure | null>;

function prodSeat(viewer: Viewer, { gameId, seatId }: SeatInput, prod: Prod): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const seat = seatById(draft, seatId);
    if (!seat) return noSuchSeat();
    if (seat.userId === viewer.id) return fail("forbidden", "gameFailures.ownSeat");
    const refusal = unlessPlaying(draft.game) ?? ifPaused(draft.game);
    if (refusal) return refusal;
    if (draft.game.turnLimit !== null) return fail("wrong_moment", "gameFailures.movesOnByItself");
    if (!seat.waitingSince) return fail("wrong_moment", "gameFailures.notWaiting", { values: { name: seat.name } });
    return prod(draft, seat, seat.waitingSince);
  });
}

export function remindPlayer(viewer: Viewer, input: SeatInput): Changed {
  return prodSeat(viewer, input, async (draft, seat) => {
    if ((await blockersOf(viewer.id, [seat.userId])).size > 0)
      return fail("forbidden", "gameFailures.cannotRemind", { values: { name: seat.name } });
    if (seat.nudgedAt && !hasPassed(later(seat.nudgedAt, patience.remind), draft.now)) {
      return fail("wrong_moment", "gameFailures.remindedToday", { values: { name: seat.name } });
    }
    seat.nudgedAt = draft.now;
    raiseAlert(draft, seat.userId, "nudged");
    return null;
  });
}

export function stopWaitingFor(viewer: Viewer, input: SeatInput): Changed {
  return prodSeat(viewer, input, (draft, seat, waitingSince) => {
    if (!hasPassed(later(waitingSince, patience.stopWaiting), draft.now)) {
      return fail("wrong_moment", "gameFailures.awayLater", { values: { name: seat.name } });
    }
    setSeatAway(draft, seat, true);
    return null;
  });
}
