import { setTimeout as sleep } from "node:timers/promises";
import { afterCommit } from "@/db/last-commit";
import type { GameUpdate } from "@/lib/contracts/game";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { inQueue } from "@/lib/server/platform/queues";
import { loadCopy } from "@/lib/server/questions/copies";
import { announce } from "./announce";
import { windClock } from "./clock";
import { loadGame } from "./load";
import { noSuchGame } from "./refusals";
import { saveDraft } from "./save";
import { allowForShowing } from "./show-time";
import { type Draft, makeDraft, memberIds } from "./stored-game";

/** Edits the draft and returns null, or refuses. It may run more than once, so it touches nothing else. */
export type DraftEdit = (draft: Draft) => Failure | null | Promise<Failure | null>;

export type Changed = Promise<Result<GameUpdate>>;

const MOST_ATTEMPTS = 50;

/** For a game whose view has changed outside its own rows. */
export function fetchAnew(draft: Draft): null {
  draft.fetchAnew = true;
  return null;
}

/** The one write path: read the game, decide, commit all of it or nothing, and only then tell anyone. */
export function changeGame(gameId: string, decide: DraftEdit, actorId?: string): Changed {
  // The queue saves thirty rolls in one second from retrying against each other. Between servers the version does that.
  return inQueue(gameId, async () => {
    for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
      const stored = await loadGame(gameId);
      if (!stored) return noSuchGame();
      const draft = makeDraft(stored);
      if (stored.game.deckId && stored.game.status === "playing") draft.cards = await loadCopy(stored.game.deckId);
      const refusal = await decide(draft);
      if (refusal) return refusal;
      allowForShowing(draft);
      windClock(draft);
      draft.game.version += 1;
      // Nobody needs an alert about what they have just done.
      draft.alerts = draft.alerts.filter(({ userId }) => userId !== actorId);
      if (await saveDraft(stored, draft)) {
        const update = announce(draft, stored);
        // The game before a rematch shows who has answered, and whether the offer still stands.
        const { status, rematchOf } = stored.game;
        if (status === "lobby" && rematchOf) await afterCommit(() => changeGame(rematchOf, fetchAnew));
        return ok(update);
      }
      await sleep(Math.random() * attempt * 2);
    }
    return fail("unavailable", "failures.gameBusy", { retryAfter: 1 });
  });
}

/** A change by one of the game's members. To anyone else, the game doesn't exist. */
export function changeAs(viewer: Pick<Viewer, "id">, gameId: string, decide: DraftEdit): Changed {
  return changeGame(gameId, (draft) => (memberIds(draft).has(viewer.id) ? decide(draft) : noSuchGame()), viewer.id);
}
