import type { RollInput } from "@/lib/contracts/game-inputs";
import { type Failure, fail } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Changed, changeAs } from "./change";
import { setSeatAway } from "./clock";
import { nextDice, playThrow } from "./play";
import { ifPaused, notYourSeat, unlessPlaying } from "./refusals";
import type { Draft, SeatRow } from "./stored-game";

type SeatMove = (draft: Draft, seat: SeatRow) => Failure | null;

function staleRoll(): Failure {
  return fail("stale_roll", "That roll has been made already. Look at the game again.");
}

function moveSeat(viewer: Viewer, { gameId, seat: number, n }: RollInput, move: SeatMove): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const seat = draft.seats[number];
    if (seat?.userId !== viewer.id) return notYourSeat(number);
    const refusal = unlessPlaying(draft.game) ?? ifPaused(draft.game);
    if (refusal) return refusal;
    if (!seat.waitingSince) return fail("not_your_turn", "It isn't your turn.");
    if (seat.rolls !== n) return staleRoll();
    setSeatAway(draft, seat, false);
    seat.misses = 0;
    return move(draft, seat);
  });
}

/** Makes roll `n` of a seat, once. With pick-one it only stores the throw, and `chooseDie` makes the move. */
export function rollSeat(viewer: Viewer, input: RollInput): Changed {
  return moveSeat(viewer, input, (draft, seat) => {
    if (seat.pending) return staleRoll();
    const dice = nextDice(draft, seat);
    if (draft.game.rules.choice === "pick-one") seat.pending = dice;
    else playThrow(draft, seat, { dice }, false);
    return null;
  });
}

export function chooseDie(viewer: Viewer, input: RollInput & { die: number }): Changed {
  return moveSeat(viewer, input, (draft, seat) => {
    const dice = seat.pending;
    if (!dice) return fail("stale_roll", "There is no throw to choose from. Roll first.");
    if (input.die >= dice.length)
      return fail("invalid_input", `Choose a die from 0 to ${dice.length - 1}.`, { field: "die" });
    playThrow(draft, seat, { dice, chosen: input.die }, false);
    return null;
  });
}

/** Takes all of a seat's turns in this round, extra rolls included. It stops at a throw that needs a choice. */
export function rollAllTurns(viewer: Viewer, input: RollInput): Changed {
  return moveSeat(viewer, input, (draft, seat) => {
    if (seat.pending) return staleRoll();
    const { round, rules } = draft.game;
    if (rules.choice === "pick-one") seat.pending = nextDice(draft, seat);
    while (!seat.pending && seat.waitingSince && draft.game.round === round) {
      playThrow(draft, seat, { dice: nextDice(draft, seat) }, false);
    }
    return null;
  });
}
