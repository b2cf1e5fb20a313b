import type { ChoiceInput, RollInput } from "@/lib/contracts/game-inputs";
import { type Failure, fail } from "@/lib/contracts/result";
import type { Action } from "@/lib/engine/apply";
import { defaultChoice, matters } from "@/lib/engine/decisions";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Changed, changeAs } from "./change";
import { setSeatAway } from "./clock";
import { playAction } from "./play";
import { ifPaused, notYourSeat, unlessPlaying } from "./refusals";
import type { Draft, SeatRow } from "./stored-game";

type SeatMove = (draft: Draft, seat: SeatRow) => Failure | null;

/** Lets `move` act for the viewer's seat, provided that it is that seat's go and roll `n` is its next. */
export function moveSeat(viewer: Viewer, { gameId, seat: number, n }: RollInput, move: SeatMove): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const seat = draft.seats[number];
    if (seat?.userId !== viewer.id) return notYourSeat(number);
    const refusal = unlessPlaying(draft.game) ?? ifPaused(draft.game);
    if (refusal) return refusal;
    if (!seat.waitingSince) return fail("not_your_turn", "turnFailures.notYourTurn");
    if (n < seat.rolls) return fail("stale_roll", "turnFailures.staleRoll");
    if (n > seat.rolls) return fail("stale_roll", "turnFailures.rollAhead", { values: { next: seat.rolls } });
    setSeatAway(draft, seat, false);
    seat.misses = 0;
    return move(draft, seat);
  });
}

/** Plays `first`, and then the seat's other turns in this round, as far as the next choice that matters. */
function playOn(draft: Draft, seat: SeatRow, first: Action): Failure | null {
  const { round } = draft.game;
  let refusal = playAction(draft, seat, first);
  while (!refusal && seat.waitingSince && draft.game.round === round && !(seat.pending && matters(seat.pending))) {
    refusal = playAction(draft, seat, seat.pending ? defaultChoice(seat.pending) : { kind: "roll" });
  }
  return refusal;
}

/** Makes roll `n` of a seat, once. A throw that leaves something to decide is stored, and `makeChoice` moves it. */
export function rollSeat(viewer: Viewer, input: RollInput): Changed {
  return moveSeat(viewer, input, (draft, seat) => playAction(draft, seat, { kind: "roll" }));
}

/** Takes a seat's turns in this round, extra rolls included. It never makes a choice that matters. */
export function rollAllTurns(viewer: Viewer, input: RollInput): Changed {
  return moveSeat(viewer, input, (draft, seat) => playOn(draft, seat, { kind: "roll" }));
}

export function makeChoice(viewer: Viewer, input: ChoiceInput): Changed {
  return moveSeat(viewer, input, (draft, seat) => (input.carryOn ? playOn : playAction)(draft, seat, input.choice));
}
