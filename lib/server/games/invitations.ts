import type { EntropyInput, GameInput } from "@/lib/contracts/game-inputs";
import { type Failure, fail } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Changed, changeAs } from "./change";
import { blockersOf, findInvitees, type Invitations } from "./invitees";
import { loadMembers } from "./load";
import { readStoredGame } from "./read";
import { ifOver, noSuchSeat, unlessHost, unlessLobby } from "./refusals";
import { ifNoRoom, removeSeats, seatPlayer, takeSeats } from "./seating";
import { afterAnswer } from "./start";
import { type Draft, type StoredGame, seatsOf } from "./stored-game";

export async function invitePeople(viewer: Viewer, { gameId, ...whom }: GameInput & Invitations): Changed {
  const mayNot = (stored: StoredGame): Failure | null =>
    unlessHost(stored, viewer.id, "invite") ?? unlessLobby(stored.game);
  // Looking names up counts against a rate limit, so it happens once, and only for the host.
  const stored = await readStoredGame({ viewer }, gameId);
  if (!stored.ok) return stored;
  const invitees = mayNot(stored.value) ?? (await findInvitees(viewer, whom));
  if (!invitees.ok) return invitees;
  if (invitees.value.length === 0) return fail("invalid_input", "gameFailures.typeUsername", { field: "invite" });
  const people = await loadMembers(invitees.value.map(({ id }) => id));

  return changeAs(viewer, gameId, (draft) => {
    const newcomers = invitees.value.filter(({ id }) => seatsOf(draft, id).length === 0);
    const refusal = mayNot(draft) ?? ifNoRoom(draft, newcomers.length);
    if (refusal) return refusal;
    draft.people.push(...people);
    for (const newcomer of newcomers) seatPlayer(draft, newcomer, false);
    return null;
  });
}

export function withdrawInvitation(viewer: Viewer, { gameId, userId }: GameInput & { userId: string }): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessHost(draft, viewer.id, "withdraw") ?? unlessLobby(draft.game);
    if (refusal) return refusal;
    const invited = seatsOf(draft, userId);
    if (invited.length === 0) return noSuchSeat();
    if (invited.some((seat) => seat.joined)) return fail("wrong_moment", "gameFailures.justJoined");
    removeSeats(draft, invited);
    return afterAnswer(draft, "no");
  });
}

export async function ifBlockedByHost({ game }: StoredGame, userId: string): Promise<Failure | null> {
  const blockers = await blockersOf(userId, [game.hostId]);
  return blockers.size > 0 ? fail("forbidden", "gameFailures.cannotJoin") : null;
}

/** Joining twice is harmless, also once the game has started. */
export async function acceptInvitation(draft: Draft, userId: string, entropy?: string): Promise<Failure | null> {
  if (seatsOf(draft, userId).every((seat) => seat.joined)) return ifOver(draft.game);
  const refusal = (await ifBlockedByHost(draft, userId)) ?? unlessLobby(draft.game);
  if (refusal) return refusal;
  takeSeats(draft, userId, entropy);
  return afterAnswer(draft, "yes");
}

export function joinGame(viewer: Viewer, { gameId, entropy }: EntropyInput): Changed {
  return changeAs(viewer, gameId, (draft) => acceptInvitation(draft, viewer.id, entropy));
}
