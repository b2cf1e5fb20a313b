import type { GameInput, SeatInput } from "@/lib/contracts/game-inputs";
import { limits } from "@/lib/contracts/limits";
import { fail } from "@/lib/contracts/result";
import { standInNames } from "@/lib/contracts/stand-in-names";
import { hasFinished } from "@/lib/engine/places";
import { policyOf } from "@/lib/games/policy";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Changed, changeAs, changeGame } from "./change";
import { dropClaim } from "./claims";
import { endGame, playResignation } from "./play";
import { ifOver, noSuchSeat, notYourSeat, unlessHost, unlessInCharge, unlessLobby } from "./refusals";
import { removeSeats } from "./seating";
import { afterAnswer } from "./start";
import { type Draft, isOver, memberIn, type SeatRow, seatById, seatsOf } from "./stored-game";

/** To the first person still playing, an account before a guest. A lobby that nobody else has joined is called off. */
export function passHostingOn(draft: Draft, leaverId: string): void {
  const { game, seats } = draft;
  if (game.hostId !== leaverId || isOver(game) || !policyOf(game.origin).hostingPassesOn) return;
  const others = seats.filter(
    ({ userId, joined, resignedAt, lockedOut }) => userId && userId !== leaverId && joined && !resignedAt && !lockedOut,
  );
  const heir = others.find(({ kind }) => kind === "user") ?? others[0];
  if (heir) game.hostId = heir.userId;
  else if (game.status === "lobby") endGame(draft, "cancelled");
}

/** A person's own seat goes first, so that they don't win by outlasting a child on the same phone. */
function resignAll(draft: Draft, seats: SeatRow[]): void {
  const ownFirst = seats.toSorted((a, b) => Number(a.kind === "local") - Number(b.kind === "local"));
  for (const seat of ownFirst) playResignation(draft, seat);
}

/** Takes a person and all their seats out of a lobby or a running game. */
export async function leave(draft: Draft, userId: string): Promise<null> {
  const seats = seatsOf(draft, userId);
  if (draft.game.status !== "lobby") {
    resignAll(draft, seats);
    passHostingOn(draft, userId);
    return null;
  }
  removeSeats(draft, seats);
  passHostingOn(draft, userId);
  // A rematch is an offer, and it lapses when there is nobody left to take it up.
  if (draft.game.rematchOf && draft.seats.length < 2 && !isOver(draft.game)) endGame(draft, "cancelled");
  return seats.some((seat) => !seat.joined) ? afterAnswer(draft, "no") : null;
}

/** So that the host learns why a name has gone from the list. */
function noteRefusal(draft: Draft, id: string): void {
  if (seatsOf(draft, id).every(({ joined }) => joined)) return;
  const declined = [...draft.game.declined.filter((other) => other !== id), id].slice(-limits.players.max);
  const earlier = draft.decliners?.filter((other) => other.id !== id && declined.includes(other.id)) ?? [];
  draft.game.declined = declined;
  draft.decliners = [...earlier, { id, name: memberIn(draft, id)?.name ?? "" }];
}

/** Declines an invitation, or leaves a lobby. */
export function declineGame(viewer: Pick<Viewer, "id">, { gameId }: GameInput): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessLobby(draft.game);
    if (refusal) return refusal;
    noteRefusal(draft, viewer.id);
    return leave(draft, viewer.id);
  });
}

/** Resigns one of the caller's seats, or all of them. In a lobby it is the same as leaving. */
export function resignGame(viewer: Viewer, { gameId, seat: number }: GameInput & { seat?: number }): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const mine = seatsOf(draft, viewer.id);
    const chosen = mine.find(({ seat }) => seat === number);
    if (number !== undefined && !chosen) return notYourSeat(number);
    const refusal = ifOver(draft.game);
    if (refusal) return refusal;
    if (!policyOf(draft.game.origin).canResign) return fail("forbidden", "gameFailures.noResigning");
    const staying = mine.some((seat) => seat !== chosen && !seat.resignedAt);
    if (!chosen || !staying || draft.game.status === "lobby") return leave(draft, viewer.id);
    playResignation(draft, chosen);
    return null;
  });
}

/**
 * The host removes anyone else; a player removes a seat on their own device. A removed person no longer sees the game,
 * unless one of their seats has finished: that result stays theirs, and only those still racing are taken out.
 */
export function removePlayer(viewer: Viewer, { gameId, seatId }: SeatInput): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const seat = seatById(draft, seatId);
    const refusal = unlessInCharge(draft, viewer.id, seat, "remove") ?? ifOver(draft.game);
    if (refusal || !seat) return refusal ?? noSuchSeat();
    const person = seat.kind === "local" || seat.userId === viewer.id ? null : seat.userId;
    const leaving = person ? seatsOf(draft, person) : [seat];
    if (draft.game.status === "lobby") {
      removeSeats(draft, leaving);
      return seat.joined ? null : afterAnswer(draft, "no");
    }
    const finishers = leaving.filter((other) => hasFinished(draft.game, other));
    if (finishers.includes(seat)) return fail("wrong_moment", "gameFailures.finished", { values: { name: seat.name } });
    resignAll(draft, leaving);
    if (finishers.length > 0) return null;
    // The name goes with the tie to the account, or deleting that account could no longer reach it.
    if (person) for (const gone of leaving) Object.assign(gone, { userId: null, name: standInNames.removed });
    return null;
  });
}

/** After a block: takes a person out of one of the blocker's lobbies, and drops their request for a seat. */
export function shutOut(gameId: string, hostId: string, userId: string): Changed {
  return changeGame(
    gameId,
    (draft) => {
      const refusal = unlessHost(draft, hostId, "remove") ?? ifOver(draft.game);
      if (refusal) return refusal;
      dropClaim(draft, userId);
      return draft.game.status === "lobby" && seatsOf(draft, userId).length > 0 ? leave(draft, userId) : null;
    },
    hostId,
  );
}

export function cancelGame(viewer: Viewer, { gameId }: GameInput): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessHost(draft, viewer.id, "cancel") ?? ifOver(draft.game);
    if (!refusal) endGame(draft, "cancelled");
    return refusal;
  });
}
