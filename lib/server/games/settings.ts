import type { LobbySettingsInput } from "@/lib/contracts/game-inputs";
import type { Failure } from "@/lib/contracts/result";
import { parseSetup } from "@/lib/engine/setup";
import { makeSeat } from "@/lib/engine/state";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { checkPlayable } from "@/lib/server/odds/playable";
import { giveDeck } from "@/lib/server/questions/asking";
import { copyDeck } from "@/lib/server/questions/copies";
import { type Changed, changeAs } from "./change";
import { readStoredGame } from "./read";
import { unlessHost, unlessLobby } from "./refusals";
import { arrangeSeats } from "./seating";
import type { StoredGame } from "./stored-game";

/** Replaces a lobby's name, board, rules and pace, with the checks of a new game. Its players and links stay. */
export async function changeSettings(viewer: Viewer, { gameId, ...input }: LobbySettingsInput): Changed {
  const mayNot = (stored: StoredGame): Failure | null =>
    unlessHost(stored, viewer.id, "settings") ?? unlessLobby(stored.game);
  const stored = await readStoredGame({ viewer }, gameId);
  if (!stored.ok) return stored;
  const allowed = mayNot(stored.value) ?? (await checkLimit("create-game", viewer.id));
  if (!allowed.ok) return allowed;
  const setup = parseSetup(input);
  if (!setup.ok) return setup;
  const playable = await checkPlayable(setup.value, Math.max(stored.value.seats.length, 1));
  if (!playable.ok) return playable;
  const deck = await copyDeck(viewer, setup.value.rules, input.deck, stored.value.deck);
  if (!deck.ok) return deck;

  const { name = null, pace = null, turnLimit = null } = input;
  return changeAs(viewer, gameId, (draft) => {
    const refusal = mayNot(draft);
    if (refusal) return refusal;
    Object.assign(draft.game, setup.value, { name, pace, turnLimit });
    giveDeck(draft, deck.value);
    for (const seat of draft.seats) seat.position = makeSeat(draft.game.rules).position;
    arrangeSeats(draft);
    return null;
  });
}
