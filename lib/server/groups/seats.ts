import { setImmediate as nextTurn } from "node:timers/promises";
import { eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { games, seats } from "@/db/schema/games";
import { changeGame } from "@/lib/server/games/change";
import { playResignation } from "@/lib/server/games/play";
import { noSuchSeat } from "@/lib/server/games/refusals";
import { type Draft, type SeatRow, seatById } from "@/lib/server/games/stored-game";

// Keeps a group's games in step with its members.

export type SeatKey = { gameId: string; seatId: string; lessonId: string | null; endedAt: Date | null };

export function seatsOfMember(database: Database, memberId: string): Promise<SeatKey[]> {
  return database
    .select({ gameId: seats.gameId, seatId: seats.id, lessonId: games.lessonId, endedAt: games.endedAt })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(eq(seats.groupMemberId, memberId));
}

export async function changeSeats(keys: SeatKey[], edit: (draft: Draft, seat: SeatRow) => void): Promise<void> {
  for (const { gameId, seatId } of keys) {
    await changeGame(gameId, (draft) => {
      const seat = seatById(draft, seatId);
      if (!seat) return noSuchSeat();
      edit(draft, seat);
      return null;
    });
    // The embedded database answers without yielding, and a year of games would hold up everyone's rolls.
    await nextTurn();
  }
}

export function dropSeat(draft: Draft, seat: SeatRow): void {
  seat.groupMemberId = null;
  if (seat.kind !== "local") return;
  playResignation(draft, seat);
  Object.assign(seat, { userId: null, name: "Removed player" });
}
