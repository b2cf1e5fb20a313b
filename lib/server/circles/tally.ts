import { and, eq, isNotNull, not } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { readClock } from "@/db/clock";
import { circleGames, records } from "@/db/schema/circles";
import { games } from "@/db/schema/games";
import { beats, type Feat, featsOf, makeScout, type Scout, watchMoves } from "@/lib/circles/feats";
import { placeIn, pointsFor, type Score } from "@/lib/circles/standings";
import { circleLimits } from "@/lib/contracts/groups";
import { ok } from "@/lib/contracts/result";
import { outcomeOf, resultFor, winnersIn } from "@/lib/games/outcome";
import { later } from "@/lib/server/games/clock";
import { loadGame } from "@/lib/server/games/load";
import { forEachPage } from "@/lib/server/games/moves";
import type { StoredGame } from "@/lib/server/games/stored-game";
import type { StoredGroup } from "@/lib/server/groups/stored-group";
import { failureFor } from "@/lib/server/platform/guard";
import { nextWeekly } from "./games";
import { ALL_TIME, addScores, endSeason } from "./scores";
import { changeCircle, queuePosts, runningSeason, type SeasonRow, updateSeason } from "./stored-circle";

// A game's moves are read once, when it is over. Its circle's page reads only what is written here.

export const TALLY_JOB = "circle-results";
const GAMES_AT_A_TIME = 50;

async function scoutGame({ game, seats }: StoredGame): Promise<Scout> {
  const scout = makeScout(seats.length, game.rules.start);
  if (game.status === "finished") await forEachPage({ viewer: null }, game.id, (moves) => watchMoves(scout, moves));
  return scout;
}

/** Only members are ranked, and not bots or people who have left. A win is still a win of the whole game. */
function earnedIn({ game, seats }: StoredGame, { members }: StoredGroup): Score[] {
  const outcome = outcomeOf(game, seats);
  const ranked = seats.flatMap(({ groupMemberId: memberId, seat, place, resignedAt }) => {
    if (!memberId || !members.some(({ id }) => id === memberId)) return [];
    const resigned = resignedAt !== null;
    return { memberId, seat, resigned, place: placeIn(outcome, { place, resigned }) };
  });
  return ranked.map(({ memberId, seat, ...finish }) => {
    return { memberId, played: 1, wins: Number(resultFor(outcome, seat) === "won"), points: pointsFor(finish, ranked) };
  });
}

async function keepRecords(tx: Database, groupId: string, gameId: string, feats: Feat[]): Promise<void> {
  const standing = await tx.select().from(records).where(eq(records.groupId, groupId));
  const best = new Map<Feat["kind"], Feat>();
  for (const feat of feats) {
    if (beats(feat, best.get(feat.kind) ?? standing.find(({ kind }) => kind === feat.kind))) best.set(feat.kind, feat);
  }
  for (const feat of best.values()) {
    await tx
      .insert(records)
      .values({ ...feat, groupId, gameId })
      .onConflictDoUpdate({ target: [records.groupId, records.kind], set: { ...feat, gameId } });
  }
}

/** A game that was called off is played again. */
async function moveSeasonOn(tx: Database, stored: StoredGroup, season: SeasonRow, counted: boolean): Promise<void> {
  const [begun, scored] = counted ? [season.begun, season.scored + 1] : [season.begun - 1, season.scored];
  const now = await readClock(tx);
  const inARow = begun === scored ? later(now, circleLimits.breakSeconds) : null;
  const next = season.cadence === "weekly" ? (season.nextAt ?? nextWeekly(season, now)) : inARow;
  await updateSeason(tx, season, { begun, scored, nextAt: begun < season.games ? next : null });
  if (scored === season.games) await endSeason(tx, stored, season, "played");
}

/** The mark and the points are one commit, so a game counts once however many servers get here. */
async function tallyGame(groupId: string, gameId: string): Promise<void> {
  const played = await loadGame(gameId);
  if (!played) return;
  const scout = await scoutGame(played);
  await changeCircle(groupId, async (tx, stored) => {
    const [marked] = await tx
      .update(circleGames)
      .set({ tallied: true })
      .where(and(eq(circleGames.gameId, gameId), not(circleGames.tallied)))
      .returning();
    if (!marked) return ok(null);
    const season = marked.season === null ? undefined : await runningSeason(tx, groupId);
    if (scout.anybodyRolled) {
      const earned = earnedIn(played, stored);
      await addScores(tx, ALL_TIME, earned);
      if (season) await addScores(tx, season.number, earned);
      const feats = featsOf(scout, winnersIn(outcomeOf(played.game, played.seats))).filter(
        ({ seat }) => played.seats[seat]?.groupMemberId,
      );
      await keepRecords(tx, groupId, gameId, feats);
      await queuePosts(tx, stored.group, gameId, ["post-result"]);
    }
    const playedByTheClock = !scout.anybodyRolled && played.game.status === "finished" && played.game.lastSeq > 0;
    if (season && playedByTheClock) await endSeason(tx, stored, season, "idle");
    else if (season) await moveSeasonOn(tx, stored, season, scout.anybodyRolled);
    return ok(null);
  });
}

export async function tallyEndedGames(): Promise<void> {
  const ended = await db()
    .select({ groupId: circleGames.groupId, gameId: circleGames.gameId })
    .from(circleGames)
    .innerJoin(games, eq(games.id, circleGames.gameId))
    .where(and(not(circleGames.tallied), isNotNull(games.endedAt)))
    .orderBy(games.endedAt)
    .limit(GAMES_AT_A_TIME);
  for (const { groupId, gameId } of ended) await tallyGame(groupId, gameId).catch(failureFor);
}
