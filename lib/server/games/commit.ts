import { and, type Column, eq, getTableColumns, type SQL, sql, type WithSubquery } from "drizzle-orm";
import { amongKeys, batched } from "@/db/batched";
import { type Database, prepared } from "@/db/client";
import { isOutage } from "@/db/errors";
import { allFields, givenRows } from "@/db/json-rows";
import { games, moves, seats } from "@/db/schema/games";
import { outbox } from "@/db/schema/notifications";
import { log } from "@/lib/server/platform/log";

/** One game's new state, its changed seats, its new moves and its alerts. */
export type Commit = {
  game: Omit<typeof games.$inferSelect, "board" | "rules"> & { expectedVersion: number };
  seats: (typeof seats.$inferSelect)[];
  moves: (typeof moves.$inferSelect)[];
  alerts: (typeof outbox.$inferSelect)[];
};

type Statement = { execute: (values: Record<string, unknown>) => Promise<{ id: string }[]> };

/** As an array, so that PostgreSQL uses the column's index and doesn't join the whole table. */
function isIn(column: Column | SQL, gameIds: WithSubquery): SQL {
  return sql`${column} = any(array(select id from ${gameIds}))`;
}

/**
 * Writes the commits of any number of games as one statement, which is atomic and costs one round trip and one
 * flush to disk. All of a game's rows hang on the update of its own: if another writer holds that row or has raised
 * its version, nothing of that game is written, and its id isn't returned.
 */
function prepareStatement(database: Database): Statement {
  const { board: _board, rules: _rules, commitment: _commitment, ...gameColumns } = getTableColumns(games);
  const { id: _seatId, ...seatColumns } = getTableColumns(seats);
  const game = givenRows("games", { ...gameColumns, expectedVersion: games.version });
  const seat = givenRows("seats", seatColumns);
  const move = givenRows("moves", getTableColumns(moves));
  const alert = givenRows("alerts", getTableColumns(outbox));
  const { id, expectedVersion, ...gameChanges } = game.fields;
  const { gameId, seat: seatNumber, ...seatChanges } = seat.fields;

  // Never waiting for a game's lock means that one game can't hold up the others, nor two servers deadlock.
  const free = database
    .$with("free")
    .as(
      database
        .select({ id: games.id })
        .from(games)
        .where(amongKeys(games.id))
        .for("no key update", { skipLocked: true }),
    );
  const saved = database.$with("saved").as(
    database
      .update(games)
      .set(gameChanges)
      .from(game.source)
      .where(and(isIn(games.id, free), eq(games.id, id), eq(games.version, expectedVersion)))
      .returning({ id: games.id }),
  );
  const seatsSaved = database.$with("seats_saved").as(
    database
      .update(seats)
      .set(seatChanges)
      .from(seat.source)
      .where(and(isIn(seats.gameId, saved), eq(seats.gameId, gameId), eq(seats.seat, seatNumber))),
  );
  const movesSaved = database
    .$with("moves_saved")
    .as(
      database
        .insert(moves)
        .select(sql`select ${allFields(move)} from ${move.source} where ${isIn(move.fields.gameId, saved)}`),
    );
  const alertsSaved = database.$with("alerts_saved").as(
    database
      .insert(outbox)
      .select(sql`select ${allFields(alert)} from ${alert.source} where ${isIn(alert.fields.gameId, saved)}`)
      .onConflictDoUpdate({
        target: [outbox.userId, outbox.gameId, outbox.kind, outbox.channel],
        set: { id: sql`excluded.id`, attempts: 0, createdAt: sql`excluded.created_at`, dueAt: sql`excluded.due_at` },
      }),
  );
  return database.with(free, saved, seatsSaved, movesSaved, alertsSaved).select().from(saved).prepare("commit");
}

const sharedStatement = prepared(prepareStatement);

/** Gives whether each commit was written. Of two for one game, only the last is tried. */
async function write(statement: Statement, all: Commit[]): Promise<Map<Commit, boolean>> {
  const byGame = new Map(all.map((commit) => [commit.game.id, commit]));
  const commits = [...byGame.values()];
  const saved = await statement.execute({
    keys: [...byGame.keys()],
    games: JSON.stringify(commits.map((commit) => commit.game)),
    seats: JSON.stringify(commits.flatMap((commit) => commit.seats)),
    moves: JSON.stringify(commits.flatMap((commit) => commit.moves)),
    alerts: JSON.stringify(commits.flatMap((commit) => commit.alerts)),
  });
  const savedIds = new Set(saved.map(({ id }) => id));
  return new Map(commits.map((commit) => [commit, savedIds.has(commit.game.id)]));
}

/** Shares a statement with other games' commits. Unless this gives true, nothing of this one was written. */
export const commitTogether: (commit: Commit) => Promise<boolean | undefined> = batched((commits: Commit[]) =>
  write(sharedStatement(), commits).catch((err: unknown) => {
    if (isOutage(err)) throw err;
    // One game's bad row mustn't fail the others. Each is tried again alone, and the bad one fails there.
    log.debug({ err }, "A shared commit failed");
    return new Map<Commit, boolean>();
  }),
);

/** For a transaction that holds the game's lock. */
export async function commitAlone(tx: Database, commit: Commit): Promise<void> {
  await write(prepareStatement(tx), [commit]);
}
