import { and, eq, getTableColumns, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { allFields, givenRows } from "@/db/json-rows";
import { games, moves, seats } from "@/db/schema/games";
import { outbox } from "@/db/schema/notifications";

export type CommitValues = {
  id: string;
  expectedVersion: number;
  /** JSON arrays of rows. `game` has exactly one. */
  game: string;
  seats: string;
  moves: string;
  alerts: string;
};

export type CommitStatement = { execute: (values: CommitValues) => Promise<unknown[]> };

/**
 * Writes a game's new state, its changed seats, its moves and its alerts as one statement, which is atomic and costs
 * one round trip. Everything hangs on the first update: if another writer has raised the version, it matches no
 * row, nothing is written, and no row is returned.
 */
export function prepareCommit(database: Database): CommitStatement {
  const { id: _id, board: _board, rules: _rules, commitment: _commitment, ...changing } = getTableColumns(games);
  const { gameId: _gameId, id: _seatId, ...seatColumns } = getTableColumns(seats);
  const game = givenRows("game", changing);
  const seat = givenRows("seats", seatColumns);
  const move = givenRows("moves", getTableColumns(moves));
  const alert = givenRows("alerts", getTableColumns(outbox));
  const { seat: seatNumber, ...seatChanges } = seat.fields;

  const saved = database.$with("saved").as(
    database
      .update(games)
      .set(game.fields)
      .from(game.source)
      .where(and(eq(games.id, sql.placeholder("id")), eq(games.version, sql.placeholder("expectedVersion"))))
      .returning({ id: games.id }),
  );
  const seatsSaved = database.$with("seats_saved").as(
    database
      .update(seats)
      .set(seatChanges)
      .from(seat.source)
      .where(and(eq(seats.gameId, sql`(select id from saved)`), eq(seats.seat, seatNumber))),
  );
  const movesSaved = database
    .$with("moves_saved")
    .as(database.insert(moves).select(sql`select ${allFields(move)} from saved, ${move.source}`));
  const alertsSaved = database.$with("alerts_saved").as(
    database
      .insert(outbox)
      .select(sql`select ${allFields(alert)} from saved, ${alert.source}`)
      .onConflictDoUpdate({
        target: [outbox.userId, outbox.gameId, outbox.kind, outbox.channel],
        set: { id: sql`excluded.id`, attempts: 0, createdAt: sql`excluded.created_at`, dueAt: sql`excluded.due_at` },
      }),
  );
  return database.with(saved, seatsSaved, movesSaved, alertsSaved).select().from(saved).prepare("commit");
}
