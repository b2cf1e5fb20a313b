import { unusedName } from "@/lib/contracts/distinct-names";
import type { GameInput, SeatInput } from "@/lib/contracts/game-inputs";
import { fail } from "@/lib/contracts/result";
import { sameToken, type TokenLook } from "@/lib/contracts/tokens";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Changed, changeAs } from "./change";
import { ifOver, noSuchSeat, unlessHost, unlessInCharge, unlessJoined, unlessLobby } from "./refusals";
import { ifNoRoom, seatBot, seatLocalPlayer } from "./seating";
import { type SeatRow, seatById } from "./stored-game";

export function addBot(viewer: Viewer, { gameId, botLevel }: GameInput & { botLevel?: SeatRow["botLevel"] }): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessHost(draft, viewer.id, "bot") ?? unlessLobby(draft.game) ?? ifNoRoom(draft);
    if (!refusal) seatBot(draft, botLevel);
    return refusal;
  });
}

/** A named seat that the caller rolls for: a child on the same phone. */
export function addLocalPlayer(viewer: Viewer, { gameId, name }: GameInput & { name: string }): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const refusal = unlessJoined(draft, viewer.id) ?? unlessLobby(draft.game) ?? ifNoRoom(draft);
    if (!refusal) seatLocalPlayer(draft, viewer.id, name);
    return refusal;
  });
}

export function renamePlayer(viewer: Viewer, { gameId, seatId, name }: SeatInput & { name: string }): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const seat = seatById(draft, seatId);
    const refusal = unlessInCharge(draft, viewer.id, seat, "rename") ?? ifOver(draft.game);
    if (refusal || !seat) return refusal ?? noSuchSeat();
    if (seat.kind === "user") return fail("forbidden", "gameFailures.ownName");
    seat.name = unusedName(
      draft.seats.filter((other) => other !== seat),
      name,
    );
    return null;
  });
}

export function pickToken(viewer: Viewer, { gameId, seatId, token }: SeatInput & { token: TokenLook }): Changed {
  return changeAs(viewer, gameId, (draft) => {
    const seat = seatById(draft, seatId);
    if (!seat) return noSuchSeat();
    if ((seat.userId ?? draft.game.hostId) !== viewer.id) return fail("forbidden", "gameFailures.ownToken");
    const refusal = unlessLobby(draft.game);
    if (refusal) return refusal;
    const holder = draft.seats.find((other) => other !== seat && sameToken(other, token));
    if (holder?.joined)
      return fail("wrong_moment", "gameFailures.tokenTaken", { values: { name: holder.name }, field: "token" });
    // Someone who is only invited hasn't seen theirs yet, so they can swap.
    if (holder) Object.assign(holder, { colour: seat.colour, shape: seat.shape });
    Object.assign(seat, token);
    return null;
  });
}
