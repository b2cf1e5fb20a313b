import type { GameUpdate } from "@/lib/contracts/game";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { limits } from "@/lib/contracts/limits";
import { fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { policyOf } from "@/lib/games/policy";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import { suspendedAmong } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import type { FollowUp } from "@/lib/server/platform/follow-ups";
import { giveDeck } from "@/lib/server/questions/asking";
import { announce } from "./announce";
import { changeAs, changeGame } from "./change";
import { draftLobby } from "./create";
import { blockersOf, readBlockedBy } from "./invitees";
import { passWatchLinkOn } from "./links";
import { loadMembers } from "./load";
import { NEXT_GAME_SUBJECT, waitingForNextGame } from "./next-game";
import { endGame } from "./play";
import { readStoredGame } from "./read";
import { unlessJoined, unlessLobby } from "./refusals";
import { insertGame } from "./save";
import { addSeat, seatPlayer } from "./seating";
import { type Draft, memberIds, raiseAlert, type StoredGame } from "./stored-game";
import { gameView, winsOf } from "./view";

/** The host stays host. If their account is gone or suspended, an account is likelier than a guest to be there to the end. */
function hostOfRematch({ game, seats }: StoredGame, asker: Viewer, suspended: Set<string>): string {
  if (game.hostId && !suspended.has(game.hostId)) return game.hostId;
  const account = seats.find(({ kind, userId }) => kind === "user" && userId && !suspended.has(userId))?.userId;
  return asker.username === null && account ? account : asker.id;
}

/** Whoever has a block with one of these people, either way. */
async function apartFrom(userIds: string[], among: string[]): Promise<Set<string>> {
  const apart = new Set<string>();
  for (const userId of new Set(userIds)) {
    for (const other of [...(await blockersOf(userId, among)), ...(await readBlockedBy(userId))]) apart.add(other);
  }
  return apart;
}

/**
 * The same people and settings, with the next player first, and then any latecomers who asked. Everyone starts as invited, whoever asked.
 * A block keeps people apart, but "friends only" does not: they have just played together.
 */
async function draftRematch(stored: StoredGame, asker: Viewer): Promise<Result<Draft>> {
  const { id, name, board, rules, pace, turnLimit, chatOn } = stored.game;
  const waiting = await waitingForNextGame(stored);
  const everyone = [...memberIds(stored), ...waiting.map((player) => player.id)];
  const suspended = await suspendedAmong(everyone);
  const hostId = hostOfRematch(stored, asker, suspended);
  const full = await ifOverQuota(asker, hostId);
  if (full) return full;
  const apart = new Set([...suspended, ...(await apartFrom([hostId, asker.id], everyone))]);
  const rotated = [...stored.seats.slice(1), ...stored.seats.slice(0, 1)];
  const returning = rotated.filter(({ kind, userId }) => (userId === null ? kind === "bot" : !apart.has(userId)));
  const latecomers = waiting.filter((player) => !apart.has(player.id)).slice(0, limits.players.max - returning.length);
  const latecomerIds = latecomers.map((player) => player.id);
  // One message for every reason, so that it doesn't give a block away.
  if (apart.has(asker.id) || returning.length + latecomers.length < Math.min(2, rotated.length))
    return fail("wrong_moment", "gameFailures.noRematch");
  const settings = { name, board, rules, pace, turnLimit, chatOn, hostId, rematchOf: id };
  const rematch = draftLobby(settings, [...stored.people, ...(await loadMembers(latecomerIds))], stored.now);
  giveDeck(rematch, stored.deck);
  rematch.writes.push((tx) => passWatchLinkOn(tx, id, rematch.game.id));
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
    if (userId !== asker.id) raiseAlert(rematch, userId, "invited");
  }
  for (const player of latecomers) seatPlayer(rematch, player, false);
  if (latecomers.length > 0) rematch.afterwards.push(() => publishChange(latecomerIds, NEXT_GAME_SUBJECT));
  return ok(rematch);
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
    if (!game.startedAt || !game.endedAt) return fail("wrong_moment", "gameFailures.rematchLater");
    if (policyOf(game.origin).next !== "rematch") return fail("wrong_moment", "groupFailures.noRematch");
    if (draft.rematch && !draft.rematch.calledOff) return null;
    const drafted = await draftRematch(draft, viewer);
    if (!drafted.ok) return drafted;
    const rematch = drafted.value;
    draft.writes.push((tx) => insertGame(tx, rematch));
    draft.afterwards.push(() => announce(rematch));
    draft.rematch = {
      hostId: rematch.game.hostId,
      started: false,
      calledOff: false,
      people: rematch.seats.flatMap(({ userId }) => (userId ? [[userId, false]] : [])),
    };
    game.rematchId = rematch.game.id;
    game.rematchBy = viewer.id;
    return null;
  });
  if (!offered.ok) return offered;
  const rematch = await readStoredGame({ viewer }, offered.value.game.rematch?.gameId ?? "");
  if (!rematch.ok) return fail("wrong_moment", "gameFailures.rematchWithoutYou");
  return mapResult(rematch, (stored) => ({ game: gameView(stored), moves: [] }));
}

/** For a game that something else now follows. A rematch that has started is a game in its own right, and goes on. */
export const withdrawRematch: FollowUp<GameInput> = {
  kind: "withdraw-rematch",
  run: ({ gameId }) =>
    changeGame(gameId, (draft) => {
      const refusal = unlessLobby(draft.game);
      if (!refusal) endGame(draft, "cancelled");
      return refusal;
    }),
};
