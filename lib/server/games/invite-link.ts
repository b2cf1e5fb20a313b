import type { Game, Seat } from "@/lib/contracts/game";
import type { SeatInput } from "@/lib/contracts/game-inputs";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Changed, changeAs, changeGame } from "./change";
import { setSeatAway } from "./clock";
import { acceptInvitation, ifBlockedByHost } from "./invitations";
import { loadGame } from "./load";
import { gameIdOfLink } from "./read";
import { ifOver, noSuchSeat, unlessHost, unlessLobby } from "./refusals";
import { ifNoRoom, seatPlayer, takeSeats } from "./seating";
import { isOver, memberIds, type SeatRow, type StoredGame, seatById, seatsOf } from "./stored-game";
import { gameView } from "./view";

/** What the holder of an invite link may see before joining. */
export type InvitePreview = Pick<Game, "status" | "board" | "rules" | "turnLimit"> & {
  gameId: string;
  commitment: string;
  hostName: string | null;
  /** `claimable` marks a guest's seat that its owner can ask to have back. */
  players: (Pick<Seat, "id" | "name" | "token" | "kind"> & { claimable: boolean })[];
  full: boolean;
  standing: "stranger" | "invited" | "member";
  /** The seat that the viewer has asked for, while the host has not answered. */
  claimedSeatId: string | null;
};

function deadLink(): Failure {
  return fail("not_found", "This invite link doesn't work any more. Ask the host for a new one.");
}

function isClaimable({ game }: StoredGame, seat: SeatRow): boolean {
  return !isOver(game) && seat.kind === "guest" && seat.joined && !seat.resignedAt && seat.userId !== game.hostId;
}

function standingOf(stored: StoredGame, viewer: Viewer | null): InvitePreview["standing"] {
  if (!viewer || !memberIds(stored).has(viewer.id)) return "stranger";
  return seatsOf(stored, viewer.id).every((seat) => seat.joined) ? "member" : "invited";
}

/** Changes nothing, so that a chat app's link preview is harmless. */
export async function previewInvite(
  viewer: Viewer | null,
  { token }: { token: string },
): Promise<Result<InvitePreview>> {
  const gameId = await gameIdOfLink(token, "invite");
  const stored = gameId && (await loadGame(gameId));
  if (!stored) return deadLink();
  const { status, board, rules, turnLimit, host, fairness } = gameView(stored);
  return ok({
    gameId,
    status,
    board,
    rules,
    turnLimit,
    commitment: fairness.commitment,
    hostName: host?.name ?? null,
    players: stored.seats
      .filter((seat) => seat.joined)
      .map((seat) => {
        const { id, name, kind, colour, shape } = seat;
        return { id, name, kind, token: { colour, shape }, claimable: isClaimable(stored, seat) };
      }),
    full: stored.seats.length >= limits.players.max,
    standing: standingOf(stored, viewer),
    claimedSeatId: (viewer && stored.seats.find((seat) => seat.claimedBy === viewer.id)?.id) ?? null,
  });
}

export async function joinByLink(viewer: Viewer, { token, entropy }: { token: string; entropy?: string }): Changed {
  const gameId = await gameIdOfLink(token, "invite");
  if (!gameId) return deadLink();
  return changeGame(
    gameId,
    async (draft) => {
      if (memberIds(draft).has(viewer.id)) return acceptInvitation(draft, viewer.id, entropy);
      const refusal = (await ifBlockedByHost(draft, viewer.id)) ?? unlessLobby(draft.game) ?? ifNoRoom(draft);
      if (refusal) return refusal;
      seatPlayer(draft, viewer, true);
      takeSeats(draft, viewer.id, entropy);
      return null;
    },
    viewer.id,
  );
}

/** "I'm Grandma": asks the host for a guest's seat. It shows the asker nothing of the game. */
export async function claimSeat(viewer: Viewer, { token, seatId }: { token: string; seatId: string }): Promise<Result> {
  const gameId = await gameIdOfLink(token, "invite");
  if (!gameId) return deadLink();
  const changed = await changeGame(gameId, async (draft) => {
    if (memberIds(draft).has(viewer.id)) return fail("wrong_moment", "You are in this game already.");
    const refusal = (await ifBlockedByHost(draft, viewer.id)) ?? ifOver(draft.game);
    const seat = seatById(draft, seatId);
    if (refusal || !seat) return refusal ?? noSuchSeat();
    if (!isClaimable(draft, seat))
      return fail("forbidden", "Only a guest's seat can be given back. Sign in to reach your own.");
    for (const other of draft.seats) if (other.claimedBy === viewer.id) other.claimedBy = null;
    seat.claimedBy = viewer.id;
    return null;
  });
  return mapResult(changed, () => null);
}

/** For someone who pressed the wrong name, so that the host isn't asked any longer. */
export async function withdrawClaim(viewer: Viewer, { token }: { token: string }): Promise<Result> {
  const gameId = await gameIdOfLink(token, "invite");
  if (!gameId) return deadLink();
  const changed = await changeGame(gameId, (draft) => {
    const seat = draft.seats.find(({ claimedBy }) => claimedBy === viewer.id);
    if (!seat) return fail("wrong_moment", "That request is no longer open.");
    seat.claimedBy = null;
    return null;
  });
  return mapResult(changed, () => null);
}

/** Approving moves this one seat to the asker. The earlier guest's other games stay theirs. */
export function answerClaim(
  viewer: Viewer,
  { gameId, seatId, userId, approve }: SeatInput & { userId: string; approve: boolean },
): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessHost(draft, viewer.id, "give a seat back") ?? ifOver(draft.game);
    if (refusal) return refusal;
    const seat = draft.seats.find(({ id, claimedBy }) => id === seatId && claimedBy === userId);
    if (!seat) return fail("wrong_moment", "That request is no longer open.");
    seat.claimedBy = null;
    if (!approve || !isClaimable(draft, seat) || memberIds(draft).has(userId)) return null;
    seat.userId = userId;
    setSeatAway(draft, seat, false);
    return null;
  });
}
