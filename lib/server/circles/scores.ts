import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { readClock } from "@/db/clock";
import { champions, circleGames, scores } from "@/db/schema/circles";
import { seats } from "@/db/schema/games";
import { hasGamesToCome } from "@/lib/circles/seasons";
import { rank, type Score } from "@/lib/circles/standings";
import type { Standings } from "@/lib/contracts/circles";
import type { StoredGroup } from "@/lib/server/groups/stored-group";
import { endSittingOut, type SeasonRow, updateSeason } from "./stored-circle";

/** The `season` of the scores over all of a circle's games. */
export const ALL_TIME = 0;

export async function addScores(tx: Database, season: number, earned: Score[]): Promise<void> {
  if (earned.length === 0) return;
  await tx
    .insert(scores)
    .values(earned.map((score) => ({ ...score, season })))
    .onConflictDoUpdate({
      target: [scores.memberId, scores.season],
      set: {
        played: sql`${scores.played} + excluded.played`,
        wins: sql`${scores.wins} + excluded.wins`,
        points: sql`${scores.points} + excluded.points`,
      },
    });
}

/** Gives the standings of any of these seasons. Every member is in them, with nothing if they haven't played. */
export async function loadStandings(
  database: Database,
  { members }: StoredGroup,
  seasons: number[],
): Promise<(season: number) => Standings> {
  const ids = members.map(({ id }) => id);
  const rows = await database
    .select()
    .from(scores)
    .where(and(inArray(scores.memberId, ids), inArray(scores.season, seasons)));
  const found = new Map(rows.map(({ season, ...score }) => [`${season} ${score.memberId}`, score]));
  return (season) =>
    rank(ids.map((memberId) => found.get(`${season} ${memberId}`) ?? { memberId, played: 0, wins: 0, points: 0 }));
}

/** Whoever leads is its champion, however it ends. Games still running go on, outside it. */
export async function endSeason(
  tx: Database,
  stored: StoredGroup,
  season: SeasonRow,
  ending: NonNullable<SeasonRow["ending"]>,
): Promise<void> {
  const { groupId, number } = season;
  await updateSeason(tx, season, { ending, endedAt: await readClock(tx), nextAt: null });
  if (hasGamesToCome(season)) await endSittingOut(tx, groupId);
  const itsGames = and(eq(circleGames.groupId, groupId), eq(circleGames.season, number));
  await tx
    .update(circleGames)
    .set({ season: null })
    .where(and(itsGames, eq(circleGames.tallied, false)));
  for (const { memberId, place, points } of (await loadStandings(tx, stored, [number]))(number)) {
    if (place > 1 || points === 0) break;
    const [seat] = await tx
      .select({ gameId: seats.gameId, seat: seats.seat })
      .from(circleGames)
      .innerJoin(seats, and(eq(seats.gameId, circleGames.gameId), eq(seats.groupMemberId, memberId)))
      .where(itsGames)
      .limit(1);
    if (seat) await tx.insert(champions).values({ ...seat, groupId, season: number, points });
  }
}
