import { and, count, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { db } from "@/db/client";
import { members } from "@/db/schema/members";
import { listFriends } from "@/lib/server/friends/list";
import type { Person } from "./person";
import type { Viewer } from "./viewer";

export type Totals = { games: number; wins: number; streak: number; bestStreak: number };

/** Of the games that both played, how many each of them won. A third player may have won the rest. */
export type Rivalry = { friend: Person; games: number; wins: number; losses: number };

const theirs = alias(members, "theirs");

export async function readTotals(viewer: Viewer): Promise<Totals> {
  const played = await db()
    .select({ result: members.result })
    .from(members)
    .where(and(eq(members.userId, viewer.id), isNotNull(members.result)))
    .orderBy(members.endedAt, members.gameId);
  const totals = { games: played.length, wins: 0, streak: 0, bestStreak: 0 };
  for (const { result } of played) {
    if (result === "together") continue;
    totals.wins += Number(result === "won");
    totals.streak = result === "won" ? totals.streak + 1 : 0;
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
      wins: count(sql`case when ${members.result} = 'won' then 1 end`),
      losses: count(sql`case when ${theirs.result} = 'won' then 1 end`),
    })
    .from(members)
    .innerJoin(theirs, and(eq(theirs.gameId, members.gameId), isNotNull(theirs.result)))
    .where(
      and(
        eq(members.userId, viewer.id),
        isNotNull(members.result),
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
