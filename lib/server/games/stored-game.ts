import type { Database } from "@/db/client";
import type { Claim, games, moves, seats } from "@/db/schema/games";
import type { DeckLabel } from "@/lib/contracts/questions";
import type { DeckCopy } from "@/lib/decks/sides";
import type { Waiting } from "@/lib/engine/decisions";
import { type GameState, progressOf, type SeatState } from "@/lib/engine/state";
import { policyOf } from "@/lib/games/policy";
import type { QuietHours } from "@/lib/server/notifications/quiet-hours";

export type GameRow = typeof games.$inferSelect;
export type SeatRow = typeof seats.$inferSelect;
export type MoveRow = typeof moves.$inferSelect;

/** What a game needs to know about one of its members. `push` and `email` say where alerts can reach them. */
export type Member = QuietHours & { id: string; name: string; push: boolean; email: boolean };

/** Where the rematch of a finished game stands. `people` has each seat's user, and whether they have joined. */
export type RematchState = {
  hostId: string | null;
  started: boolean;
  calledOff: boolean;
  people: [userId: string, joined: boolean][];
};

/** A whole game but its past moves, as of `now` on the database's clock. A seat's number is its index. */
export type StoredGame = {
  game: GameRow;
  seats: SeatRow[];
  seed: string;
  people: Member[];
  now: Date;
  deck?: DeckLabel | null;
  rematch?: RematchState | null;
  decliners?: Pick<Member, "id" | "name">[] | null;
};

export type AlertKind = "invited" | "all-joined" | "your-turn" | "nudged" | "time-nearly-up" | "game-over";

/** A copy of a stored game that a use case edits, with all else that has to be saved in the same commit. */
export type Draft = StoredGame & {
  /** The deck's cards, answers and all, while the game is being played. */
  cards?: DeckCopy;
  moves: MoveRow[];
  alerts: { userId: string; kind: AlertKind }[];
  writes: ((tx: Database) => PromiseLike<unknown>)[];
  /** Run once it is committed, just before the change is announced. */
  afterwards: (() => void)[];
  /** What viewers hold went out of date before this change, as with an account's new name, so a patch won't do. */
  fetchAnew?: true;
  /** The server makes no more moves of its own before then. */
  restUntil?: Date;
};

export function makeDraft(stored: StoredGame): Draft {
  return {
    moves: [],
    alerts: [],
    writes: [],
    afterwards: [],
    ...stored,
    game: { ...stored.game },
    seats: stored.seats.map((seat) => ({ ...seat })),
    people: [...stored.people],
  };
}

export function raiseAlert(draft: Draft, userId: string | null, kind: AlertKind): void {
  if (!policyOf(draft.game.origin).alerts) return;
  const raised = draft.alerts.some((alert) => alert.userId === userId && alert.kind === kind);
  if (userId !== null && !raised) draft.alerts.push({ userId, kind });
}

export function isOver({ status }: Pick<GameRow, "status">): boolean {
  return status === "finished" || status === "cancelled";
}

/** Those who may see the game: its host, its players and those invited. */
export function memberIds({ game, seats }: StoredGame): Set<string> {
  return new Set([game.hostId, ...seats.map((seat) => seat.userId)].filter((id) => id !== null));
}

export function seatsOf({ seats }: StoredGame, userId: string): SeatRow[] {
  return seats.filter((seat) => seat.userId === userId);
}

export function seatsInPlay(stored: StoredGame, userId: string): SeatRow[] {
  return seatsOf(stored, userId).filter((seat) => !seat.resignedAt);
}

/** A seat's number can change in a lobby, and its id can't. */
export function seatById({ seats }: StoredGame, seatId: string): SeatRow | undefined {
  return seats.find(({ id }) => id === seatId);
}

export function openClaims(seat: SeatRow): Claim[] {
  return seat.claims.filter(({ state }) => state === "open");
}

export function memberIn({ people }: StoredGame, userId: string | null): Member | undefined {
  return people.find((person) => person.id === userId);
}

export function waitingOf({ pending }: SeatRow): Waiting {
  return pending ?? { kind: "roll" };
}

function seatStateOf(row: SeatRow): SeatState {
  // Node 20 takes fifteen times as long over new fields after a leading spread, so on a roll's path they come first.
  return { waiting: waitingOf(row), resigned: row.resignedAt !== null, bot: row.kind === "bot", ...progressOf(row) };
}

/** The game as the engine sees it. A lobby has no such state. */
export function stateOf({ game, seats }: StoredGame): GameState | null {
  if (game.status === "lobby") return null;
  return {
    status: game.status,
    turn: game.turn,
    round: game.round,
    seats: seats.map(seatStateOf),
  };
}
