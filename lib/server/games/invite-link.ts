import type { Game, Seat } from "@/lib/contracts/game";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { policyOf } from "@/lib/games/policy";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { type Changed, changeGame } from "./change";
import { addClaim, claimOf, closedClaim, dropClaim, isClaimable } from "./claims";
import { acceptInvitation, ifBlockedByHost } from "./invitations";
import { admitsLatecomers, seatLatecomer } from "./latecomers";
import { loadGame } from "./load";
import { addRequest, dropRequest, type NextGameState, readNextGameState } from "./next-game";
import { gameIdOfLink } from "./read";
import { ifOver, unlessLobby } from "./refusals";
import { ifNoRoom, newcomerAs, seatPlayer, takeSeats } from "./seating";
import { memberIds, type StoredGame, seatsOf } from "./stored-game";
import { gameView } from "./view";

/** What the holder of an invite link may see before joining. */
export type InvitePreview = Pick<Game, "name" | "origin" | "status" | "board" | "rules" | "turnLimit"> & {
  gameId: string;
  commitment: string;
  hostName: string | null;
  /** `claimable` marks a guest's seat that its owner can ask to have back. */
  players: (Pick<Seat, "id" | "name" | "token" | "kind"> & { joined: boolean; claimable: boolean })[];
  full: boolean;
  /** It has started, and still has seats to give. */
  latecomers: boolean;
  /** It has started, and the link lets its holder watch. */
  watchable: boolean;
  /** The viewer's request to be in the rematch. */
  nextGame: NextGameState | null;
  /** The rematch, if the viewer is in it. */
  rematchId: string | null;
  standing: "stranger" | "invited" | "member";
  /** The seat that the viewer has asked for, and the host's answer. */
  claim: ReturnType<typeof claimOf>;
};

function deadLink(): Failure {
  return fail("not_found", "gameFailures.deadLink");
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
  const { name, origin, status, board, rules, turnLimit, host, fairness, rematch } = gameView(stored);
  return ok({
    gameId,
    name,
    origin,
    status,
    board,
    rules,
    turnLimit,
    commitment: fairness.commitment,
    hostName: host?.name ?? null,
    players: stored.seats
      .filter((seat) => seat.joined || isClaimable(stored, seat))
      .map((seat) => {
        const { id, name, kind, joined, colour, shape } = seat;
        return { id, name, kind, joined, token: { colour, shape }, claimable: isClaimable(stored, seat) };
      }),
    full: stored.seats.length >= limits.players.max,
    latecomers: admitsLatecomers(stored.game),
    watchable: stored.game.startedAt !== null && policyOf(origin).invitesLatecomers,
    nextGame: viewer && (await readNextGameState(gameId, viewer.id)),
    rematchId: viewer && rematch && [...rematch.invited, ...rematch.joined].includes(viewer.id) ? rematch.gameId : null,
    standing: standingOf(stored, viewer),
    claim: viewer && claimOf(stored, viewer.id),
  });
}

export async function joinByLink(viewer: Viewer, { token, entropy }: { token: string; entropy?: string }): Changed {
  const gameId = await gameIdOfLink(token, "invite");
  if (!gameId) return deadLink();
  return changeGame(
    gameId,
    async (draft) => {
      if (memberIds(draft).has(viewer.id)) return acceptInvitation(draft, viewer.id, entropy);
      const isLate = admitsLatecomers(draft.game);
      const refusal =
        (await ifBlockedByHost(draft, viewer.id)) ?? (isLate ? null : unlessLobby(draft.game)) ?? ifNoRoom(draft);
      if (refusal) return refusal;
      dropClaim(draft, viewer.id);
      if (isLate) return seatLatecomer(draft, { ...newcomerAs(draft, viewer, true), entropy: entropy ?? "" });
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
    if (memberIds(draft).has(viewer.id)) return fail("wrong_moment", "gameFailures.alreadyIn");
    return (await ifBlockedByHost(draft, viewer.id)) ?? ifOver(draft.game) ?? addClaim(draft, viewer.id, seatId);
  });
  return mapResult(changed, () => null);
}

/** For someone who pressed the wrong name, so that the host isn't asked any longer. */
export async function withdrawClaim(viewer: Viewer, { token }: { token: string }): Promise<Result> {
  const gameId = await gameIdOfLink(token, "invite");
  if (!gameId) return deadLink();
  const changed = await changeGame(gameId, (draft) => {
    if (claimOf(draft, viewer.id)?.state !== "open") return closedClaim();
    dropClaim(draft, viewer.id);
    return null;
  });
  return mapResult(changed, () => null);
}

/** For someone who came too late: asks to be in the rematch, or takes that back. */
export async function setNextGame(viewer: Viewer, { token, on }: { token: string; on: boolean }): Promise<Result> {
  const gameId = await gameIdOfLink(token, "invite");
  if (!gameId) return deadLink();
  // Pressing twice writes nothing, and tells nobody.
  const state = await readNextGameState(gameId, viewer.id);
  if (on ? state !== null : state === null || state === "refused") return ok(null);
  const allowed = await checkLimit("invite", viewer.id);
  if (!allowed.ok) return allowed;
  return mapResult(await changeGame(gameId, (draft) => (on ? addRequest : dropRequest)(draft, viewer.id)), () => null);
}
