import type { EntropyInput } from "@/lib/contracts/game-inputs";
import { type Failure, fail } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkPlayable } from "@/lib/server/odds/playable";
import { type Changed, changeAs } from "./change";
import { beginPlay } from "./play";
import { unlessHost, unlessLobby } from "./refusals";
import { removeSeats, takeSeats } from "./seating";
import { type Draft, raiseAlert } from "./stored-game";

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
    const names = new Intl.ListFormat("en-GB").format(missing);
    return fail("waiting_for_players", `Still waiting for ${names}. Withdraw an invitation to start without someone.`);
  }
  if (seats.every(({ kind }) => kind === "bot"))
    return fail("waiting_for_players", "At least one person has to join first.");
  // Only bumping makes a game's length depend on how many have joined since it was created.
  if (game.rules.collision === "bump") {
    const playable = await checkPlayable({ board: game.board, rules: game.rules }, seats.length);
    if (!playable.ok) return playable;
  }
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

export function startGame(viewer: Viewer, { gameId, entropy }: EntropyInput): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessHost(draft, viewer.id, "start the game") ?? unlessLobby(draft.game);
    if (refusal) return refusal;
    takeSeats(draft, viewer.id, entropy);
    return startIfReady(draft);
  });
}
