import { and, count, eq, inArray, isNotNull, ne, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { db } from "@/db/client";
import { games, seats } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { listFriends } from "@/lib/server/friends/list";
import type { Person } from "./person";
import type { Viewer } from "./viewer";

export type Totals = { games: number; wins: number; streak: number; bestStreak: number };

/** Of the games that both played, how many each of them won. A third player may have won the rest. */
export type Rivalry = { friend: Person; games: number; wins: number; losses: number };

const mine = alias(seats, "mine");
const theirs = alias(seats, "theirs");

// Every query starts from the viewer's rows in `members`, so other people's games cost nothing. A seat that they roll
// for on a child's behalf is not theirs.
const myOwnSeat = and(eq(mine.gameId, members.gameId), eq(mine.userId, members.userId), ne(mine.kind, "local"));
// A place that was earned before the host ended the game counts too.
const finished = and(eq(games.id, members.gameId), isNotNull(mine.place));

function endedGamesOf(viewer: Viewer): SQL | undefined {
  return and(eq(members.userId, viewer.id), isNotNull(members.endedAt));
}

export async function readTotals(viewer: Viewer): Promise<Totals> {
  const results = await db()
    .select({ place: mine.place })
    .from(members)
    .innerJoin(mine, myOwnSeat)
    .innerJoin(games, finished)
    .where(endedGamesOf(viewer))
    .orderBy(members.endedAt, members.gameId);
  const totals = { games: results.length, wins: 0, streak: 0, bestStreak: 0 };
  for (const { place } of results) {
    totals.wins += place === 1 ? 1 : 0;
    totals.streak = place === 1 ? totals.streak + 1 : 0;
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
  }
  return totals;
}

/** One for each friend, the most played first. */
export async function readRivalries(viewer: Viewer): Promise<Rivalry[]> {
  const { friends } = await listFriends(viewer);
  if (friends.length === 0) return [];
  const rows = await db()
    .select({
      friendId: theirs.userId,
      games: count(),
      wins: count(sql`case when ${mine.place} = 1 then 1 end`),
      losses: count(sql`case when ${theirs.place} = 1 then 1 end`),
    })
    .from(members)
    .innerJoin(mine, myOwnSeat)
    .innerJoin(games, finished)
    .innerJoin(theirs, and(eq(theirs.gameId, members.gameId), ne(theirs.kind, "local")))
    .where(
      and(
        endedGamesOf(viewer),
        inArray(
          theirs.userId,
          friends.map(({ id }) => id),
        ),
      ),
    )
    .groupBy(theirs.userId);
  const byFriend = new Map(rows.map(({ friendId, ...score }) => [friendId, score]));
  return friends
    .map((friend) => ({ friend, games: 0, wins: 0, losses: 0, ...byFriend.get(friend.id) }))
    .sort((a, b) => b.games - a.games);
}
