import type { StartInput } from "@/lib/contracts/game-inputs";
import { patience } from "@/lib/contracts/limits";
import { type Failure, fail } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkPlayable } from "@/lib/server/odds/playable";
import { type Changed, changeAs } from "./change";
import { hasPassed, later } from "./clock";
import { passWatchLinkOn } from "./links";
import { beginPlay } from "./play";
import { unlessHost, unlessJoined, unlessLobby } from "./refusals";
import { removeSeats, takeSeats } from "./seating";
import { type Draft, raiseAlert, seatsOf } from "./stored-game";
import { ifEndHasPassed } from "./timekeeping";

/** An account can be deleted in the moment that it is invited, and nobody could withdraw what that leaves. */
function dropOrphanedSeats(draft: Draft): void {
  removeSeats(
    draft,
    draft.seats.filter(({ kind, userId }) => kind !== "bot" && userId === null),
  );
}

async function startIfReady(draft: Draft): Promise<Failure | null> {
  dropOrphanedSeats(draft);
  const { game, seats } = draft;
  const missing = seats.filter((seat) => !seat.joined).map(({ name }) => name);
  if (missing.length > 0) {
    return fail("waiting_for_players", "gameFailures.stillWaiting", { values: { names: missing } });
  }
  if (seats.every(({ kind }) => kind === "bot")) return fail("waiting_for_players", "gameFailures.needsAPerson");
  const tooLate = ifEndHasPassed(draft);
  if (tooLate) return tooLate;
  // Only bumping makes a game's length depend on how many have joined since it was created.
  if (game.rules.collision === "bump") {
    const playable = await checkPlayable({ board: game.board, rules: game.rules }, seats.length);
    if (!playable.ok) return playable;
  }
  const { id, rematchOf } = game;
  if (rematchOf) draft.writes.push((tx) => passWatchLinkOn(tx, rematchOf, id));
  game.declined = [];
  beginPlay(draft);
  return null;
}

/** After an invitation was answered or withdrawn. If it was the last, a rematch starts; otherwise the host is told. */
export async function afterAnswer(draft: Draft, answer: "yes" | "no"): Promise<null> {
  const { game, seats } = draft;
  if (game.status !== "lobby" || seats.some((seat) => !seat.joined)) return null;
  if (answer === "no" && seats.length < 2) return null;
  const started = game.rematchOf !== null && (await startIfReady(draft)) === null;
  if (!started) raiseAlert(draft, game.hostId, "all-joined");
  return null;
}

/** A rematch doesn't wait for ever for a host who has gone to bed. They stay its host, without a seat. */
function unlessMayStart(draft: Draft, userId: string): Failure | null {
  const { hostId, rematchOf, createdAt } = draft.game;
  const hostIsAbsent = hostId !== null && seatsOf(draft, hostId).some(({ joined }) => !joined);
  const openToAll = rematchOf !== null && hostIsAbsent && hasPassed(later(createdAt, patience.rematch), draft.now);
  return openToAll ? unlessJoined(draft, userId) : unlessHost(draft, userId, "start");
}

export function startGame(viewer: Viewer, { gameId, entropy, withoutAbsent }: StartInput): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessMayStart(draft, viewer.id) ?? unlessLobby(draft.game);
    if (refusal) return refusal;
    takeSeats(draft, viewer.id, entropy);
    if (withoutAbsent)
      removeSeats(
        draft,
        draft.seats.filter(({ joined }) => !joined),
      );
    return startIfReady(draft);
  });
}
