import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, isNotNull, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { nestedRows } from "@/db/json-rows";
import { games, seats } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { stories, trackRecords } from "@/db/schema/replays";
import { outcomeOf, resultFor } from "@/lib/games/outcome";
import { addGame, emptyTrackRecord, type PastGame, type TrackRecord } from "@/lib/games/track-record";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { isListed } from "@/lib/server/games/list";
import { playerKey } from "@/lib/server/games/search-terms";
import { inQueue } from "@/lib/server/platform/queues";
import { writeOwnStories } from "./stories";

// A person's totals, records and rivalries are stored, and a read adds only the games that have ended since. When an
// earlier game has changed, as after a deletion or a merge, the checksum says so and all are added up again.

type Counted = typeof trackRecords.$inferSelect;

/** `game` is null for one that isn't in the person's list, such as a table that a teacher hosted. */
type NextGame = { gameId: string; endedAt: Date; stamp: number; game: PastGame | null };

const GAMES_AT_A_TIME = 100;

async function loadIfCurrent(userId: string): Promise<Counted | undefined> {
  const checksumNow = sql`(select sum(stamp) from members where user_id = ${userId}
    and (ended_at, game_id) <= (track_records.ended_at, track_records.game_id))`;
  const [counted] = await db()
    .select()
    .from(trackRecords)
    .where(and(eq(trackRecords.userId, userId), eq(trackRecords.checksum, checksumNow)));
  return counted;
}

async function gamesAfter(userId: string, last: Counted | undefined): Promise<NextGame[]> {
  const later =
    last &&
    sql`(${members.endedAt}, ${members.gameId}) > (${last.endedAt.toISOString()}::timestamptz, ${last.gameId}::uuid)`;
  const rows = await db()
    .select({
      gameId: members.gameId,
      endedAt: sql`${members.endedAt}`.mapWith(members.endedAt),
      stamp: members.stamp,
      listed: sql<boolean | null>`${isListed}`,
      board: { key: members.boardKey, size: sql<number>`(${games.board} ->> 'size')::int` },
      status: games.status,
      rules: games.rules,
      startedAt: games.startedAt,
      seats: nestedRows(seats, eq(seats.gameId, games.id), seats.seat),
      story: sql<PastGame["story"]>`(select ${stories.story} from ${stories} where ${eq(stories.gameId, games.id)})`,
    })
    .from(members)
    .innerJoin(games, eq(games.id, members.gameId))
    .where(and(eq(members.userId, userId), isNotNull(members.endedAt), later))
    .orderBy(members.endedAt, members.gameId)
    .limit(GAMES_AT_A_TIME);
  return rows.map((row) => {
    const { gameId, endedAt, stamp, board, story } = row;
    const outcome = outcomeOf(row, row.seats);
    const players = row.seats.map((one) => ({
      seat: one.seat,
      key: playerKey(one),
      result: resultFor(outcome, one.seat),
    }));
    const game = { id: gameId, started: row.startedAt !== null, board, players, story };
    return { gameId, endedAt, stamp, game: row.listed ? game : null };
  });
}

/** Two servers may save at once. Either's row is right, or else fails its checksum. */
async function bringUpToDate(userId: string): Promise<TrackRecord> {
  const before = await loadIfCurrent(userId);
  const record = before?.record ?? emptyTrackRecord();
  let counted = before;
  for (;;) {
    const page = await gamesAfter(userId, counted);
    for (const { gameId, endedAt, stamp, game } of page) {
      if (game) addGame(record, userId, game);
      counted = { userId, record, gameId, endedAt, checksum: (counted?.checksum ?? 0) + stamp };
    }
    if (page.length < GAMES_AT_A_TIME) break;
    // The embedded database answers without yielding, and years of games would hold up everyone's rolls.
    await nextTurn();
  }
  if (counted && counted !== before)
    await db().insert(trackRecords).values(counted).onConflictDoUpdate({ target: trackRecords.userId, set: counted });
  return record;
}

export async function readTrackRecord(viewer: Viewer): Promise<TrackRecord> {
  await writeOwnStories(viewer);
  return inQueue(`track record ${viewer.id}`, () => bringUpToDate(viewer.id));
}
