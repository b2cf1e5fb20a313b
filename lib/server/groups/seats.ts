import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, isNotNull, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { moves, seats } from "@/db/schema/games";
import { standInNames } from "@/lib/contracts/stand-in-names";
import { eraseMessages } from "@/lib/server/chat/stored-messages";
import { changeGame, type DraftEdit } from "@/lib/server/games/change";
import { playResignation } from "@/lib/server/games/play";
import type { Draft, SeatRow } from "@/lib/server/games/stored-game";

// Keeps a group's games in step with its members.

type SeatKey = { gameId: string; seatId: string };

export function seatsOfMember(database: Database, memberId: string): Promise<SeatKey[]> {
  return database
    .select({ gameId: seats.gameId, seatId: seats.id })
    .from(seats)
    .where(eq(seats.groupMemberId, memberId));
}

/** The same change to many games, of which any may refuse it. */
export async function changeGames(gameIds: string[], decide: DraftEdit): Promise<void> {
  for (const gameId of gameIds) {
    const changed = await changeGame(gameId, decide);
    if (!changed.ok && changed.error.code === "unavailable") throw new Error(`Game ${gameId} was too busy to change`);
    // The embedded database answers without yielding, and a year of games would hold up everyone's rolls.
    await nextTurn();
  }
}

export function changeSeats(keys: SeatKey[], edit: (draft: Draft, seat: SeatRow) => unknown): Promise<void> {
  const seatIds = new Set(keys.map(({ seatId }) => seatId));
  return changeGames([...new Set(keys.map(({ gameId }) => gameId))], async (draft) => {
    for (const seat of draft.seats) if (seatIds.has(seat.id)) await edit(draft, seat);
    return null;
  });
}

export function dropSeat(draft: Draft, seat: SeatRow): void {
  seat.groupMemberId = null;
  if (seat.kind !== "local") return;
  playResignation(draft, seat);
  // What they typed could tell who they were.
  const theirs = and(eq(moves.gameId, seat.gameId), eq(moves.seat, seat.seat), isNotNull(moves.asked));
  draft.writes.push((tx) =>
    tx
      .update(moves)
      .set({ asked: sql`${moves.asked} || '{"given": null}'` })
      .where(theirs),
  );
  draft.writes.push((tx) => eraseMessages(tx, { gameId: seat.gameId }, { playerId: seat.id }));
  draft.game.chatRevision += 1;
  seat.quiz = null;
  Object.assign(seat, { userId: null, name: standInNames.removed });
}
