import type { GameInput, TimekeepingInput } from "@/lib/contracts/game-inputs";
import { type Failure, fail } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Changed, changeAs } from "./change";
import { hasPassed } from "./clock";
import { cutShort } from "./play";
import { ifOver, unlessHost, unlessPlaying } from "./refusals";
import type { Draft } from "./stored-game";

// Games that have to fit into a slot of time: an end time, "Finish now", and a door left open for latecomers.

export function ifEndHasPassed({ game, now }: Draft): Failure | null {
  return hasPassed(game.endsAt, now) ? fail("invalid_input", "groupFailures.endTimePassed", { field: "endsAt" }) : null;
}

/** What is left out stays as it is. Until the start, a pace may yet turn a game into one in rounds. */
export function keepTime(draft: Draft, { endsAt, latecomers }: Omit<TimekeepingInput, "gameId">): Failure | null {
  const { game } = draft;
  const mayBeRounds = game.rules.order === "rounds" || (game.status === "lobby" && game.pace !== null);
  if (latecomers && !mayBeRounds) return fail("invalid_input", "groupFailures.noLatecomers", { field: "latecomers" });
  game.latecomers = latecomers ?? game.latecomers;
  if (endsAt === undefined) return null;
  game.endsAt = endsAt === null ? null : new Date(endsAt);
  return ifEndHasPassed(draft);
}

export function setTimekeeping(viewer: Viewer, { gameId, ...input }: TimekeepingInput): Changed {
  return changeAs(
    viewer,
    gameId,
    (draft) => unlessHost(draft, viewer.id, "settings") ?? ifOver(draft.game) ?? keepTime(draft, input),
  );
}

/** Unlike calling the game off, this gives everyone a place. */
export function finishNow(viewer: Viewer, { gameId }: GameInput): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessHost(draft, viewer.id, "other") ?? unlessPlaying(draft.game);
    if (!refusal) cutShort(draft, "host");
    return refusal;
  });
}
