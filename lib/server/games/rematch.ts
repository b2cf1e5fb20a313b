import type { GameUpdate } from "@/lib/contracts/game";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { fail, mapResult, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { announce } from "./announce";
import { changeAs } from "./change";
import { draftLobby } from "./create";
import { blockedBy, blockersOf } from "./invitees";
import { loadGame } from "./load";
import { readStoredGame } from "./read";
import { unlessJoined } from "./refusals";
import { insertGame } from "./save";
import { addSeat } from "./seating";
import { type Draft, memberIds, raiseAlert, type StoredGame, seatsOf } from "./stored-game";
import { gameView, winsOf } from "./view";

/**
 * The same people and settings, with the next player first. Everyone starts as invited, whoever asked.
 * A block keeps people apart, but "friends only" does not: they have just played together.
 */
async function draftRematch(stored: StoredGame, askerId: string): Promise<Draft> {
  const { id, board, rules, turnLimit, chatOn, hostId } = stored.game;
  const hostHasNoSeat = hostId !== null && seatsOf(stored, hostId).length === 0;
  const settings = {
    board,
    rules,
    turnLimit,
    chatOn,
    pace: null,
    rematchOf: id,
    hostId: hostHasNoSeat ? hostId : askerId,
  };
  const rematch = draftLobby(settings, stored.people, stored.now);
  const apart = new Set([
    ...(await blockersOf(askerId, [...memberIds(stored)])),
    ...(await blockedBy(settings.hostId)),
  ]);
  const rotated = [...stored.seats.slice(1), ...stored.seats.slice(0, 1)];
  const returning = rotated.filter(({ kind, userId }) => (userId === null ? kind === "bot" : !apart.has(userId)));
  for (const [rematchSeat, seat] of returning.entries()) {
    const { kind, name, userId, botLevel, colour, shape } = seat;
    addSeat(rematch, {
      kind,
      name,
      userId,
      botLevel,
      token: { colour, shape },
      joined: kind === "bot",
      rematchSeat,
      earlierWins: winsOf(stored, seat),
    });
    if (userId !== askerId) raiseAlert(rematch, userId, "invited");
  }
  return rematch;
}

/**
 * Gives the rematch's lobby, making it if nobody has yet. The caller then joins it like everyone else, because a
 * browser may send its entropy only once it has the new commitment.
 */
export async function offerRematch(viewer: Viewer, { gameId }: GameInput): Promise<Result<GameUpdate>> {
  const allowed = await checkLimit("create-game", viewer.id);
  if (!allowed.ok) return allowed;
  const offered = await changeAs(viewer, gameId, async (draft) => {
    const { game } = draft;
    const refusal = unlessJoined(draft, viewer.id);
    if (refusal) return refusal;
    if (!game.startedAt || !game.endedAt) return fail("wrong_moment", "A rematch comes after the game.");
    const earlier = game.rematchId && (await loadGame(game.rematchId));
    if (earlier && (earlier.game.startedAt || !earlier.game.endedAt)) return null;
    const rematch = await draftRematch(draft, viewer.id);
    draft.writes.push((tx) => insertGame(tx, rematch));
    draft.afterwards.push(() => announce(rematch));
    game.rematchId = rematch.game.id;
    game.rematchBy = viewer.id;
    return null;
  });
  if (!offered.ok) return offered;
  const rematch = await readStoredGame({ viewer }, offered.value.game.rematch?.gameId ?? "");
  if (!rematch.ok) return fail("wrong_moment", "The rematch is going ahead without you. Ask its host to invite you.");
  return mapResult(rematch, (stored) => ({ game: gameView(stored), moves: [] }));
}
