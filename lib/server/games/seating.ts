import { randomUUID } from "node:crypto";
import { unusedName } from "@/lib/contracts/distinct-names";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail } from "@/lib/contracts/result";
import { freeToken, type TokenLook, wishOf } from "@/lib/contracts/tokens";
import { timingFor } from "@/lib/engine/pace";
import { makeSeat, progressOf } from "@/lib/engine/state";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type Draft, raiseAlert, type SeatRow, seatsOf } from "./stored-game";

// Who sits where. Once the game has started, seats are only ever added.

export type Player = Pick<Viewer, "id" | "username" | "name" | "token">;

export type Newcomer = Pick<SeatRow, "kind" | "name" | "userId" | "joined"> &
  Partial<Pick<SeatRow, "botLevel" | "entropy" | "groupMemberId" | "rematchSeat" | "earlierWins">> & {
    token?: TokenLook | null;
  };

const BOT_NAMES = ["Pip", "Bolt", "Cog", "Dot", "Fizz", "Gizmo", "Jinx", "Moxie"];

export function tooManyPlayers(): Failure {
  return fail("too_many_players", "gameFailures.tooMany", { values: { max: limits.players.max }, field: "invite" });
}

export function ifNoRoom({ seats }: Draft, newcomers = 1): Failure | null {
  return seats.length + newcomers > limits.players.max
    ? fail("game_full", "gameFailures.full", { values: { max: limits.players.max } })
    : null;
}

/** People in the order they joined, then bots, then those still invited. A rematch keeps its promised order. */
export function arrangeSeats(draft: Draft): void {
  const { game } = draft;
  if (game.status !== "lobby") return;
  const rank = (seat: SeatRow): number =>
    (seat.joined ? 0 : 1000) + (seat.rematchSeat ?? (seat.kind === "bot" ? 200 : 100));
  draft.seats = draft.seats.toSorted((a, b) => rank(a) - rank(b));
  draft.seats.forEach((seat, index) => {
    seat.seat = index;
  });
  if (!game.pace) return;
  const { turnLimit, ...order } = timingFor(game.pace, draft.seats.length, game.rules);
  game.rules = { ...game.rules, ...order };
  game.turnLimit = turnLimit;
}

export function addSeat(draft: Draft, { token, name, ...newcomer }: Newcomer): void {
  draft.seats.push({
    gameId: draft.game.id,
    seat: draft.seats.length,
    id: randomUUID(),
    name: unusedName(draft.seats, name),
    ...freeToken(draft.seats, token),
    botLevel: null,
    entropy: "",
    ...progressOf(makeSeat(draft.game.rules)),
    pending: null,
    quiz: null,
    groupMemberId: null,
    arrivedAt: null,
    arrivedAfterSeq: null,
    resignedAt: null,
    resignedAfterSeq: null,
    away: false,
    lockedOut: false,
    misses: 0,
    waitingSince: null,
    deadline: null,
    warnAt: null,
    nudgedAt: null,
    claims: [],
    rematchSeat: null,
    earlierWins: 0,
    ...newcomer,
  });
  arrangeSeats(draft);
}

export function newcomerAs({ seats }: Draft, { id, username, name, token }: Player, joined: boolean): Newcomer {
  return { kind: username === null ? "guest" : "user", userId: id, name, token: wishOf({ id, token }, seats), joined };
}

export function seatPlayer(draft: Draft, player: Player, joined: boolean): void {
  addSeat(draft, newcomerAs(draft, player, joined));
  if (!joined) raiseAlert(draft, player.id, "invited");
}

export function seatLocalPlayer(draft: Draft, userId: string, name: string): void {
  addSeat(draft, { kind: "local", userId, name, joined: true });
}

export function seatBot(draft: Draft, botLevel: SeatRow["botLevel"] = "easy"): void {
  const name = BOT_NAMES[draft.seats.filter(({ kind }) => kind === "bot").length % BOT_NAMES.length] ?? "Bot";
  addSeat(draft, { kind: "bot", userId: null, name, botLevel, joined: true });
}

/** Turns a person's invitation into a seat. The first entropy that they send is the one that counts. */
export function takeSeats(draft: Draft, userId: string, entropy = ""): void {
  for (const seat of seatsOf(draft, userId)) {
    seat.entropy ||= entropy;
    seat.joined = true;
  }
  // Seats that were only invited stand last, so a stable sort puts them behind those who joined before.
  arrangeSeats(draft);
}

export function removeSeats(draft: Draft, leaving: SeatRow[]): void {
  draft.seats = draft.seats.filter((seat) => !leaving.includes(seat));
  arrangeSeats(draft);
}
