import { and, desc, eq, isNull, lte, max, not, or, sql } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { readClock } from "@/db/clock";
import { databaseNow } from "@/db/columns";
import { circleGames, seasons } from "@/db/schema/circles";
import { games, moves } from "@/db/schema/games";
import type { CircleInput, NewSeasonInput } from "@/lib/contracts/circles";
import { circleLimits } from "@/lib/contracts/groups";
import { DAY } from "@/lib/contracts/limits";
import { fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { announce } from "@/lib/server/games/announce";
import { hasPassed, later } from "@/lib/server/games/clock";
import type { Draft } from "@/lib/server/games/stored-game";
import { loadGroup, type StoredGroup } from "@/lib/server/groups/stored-group";
import { BULK, inFairTurn } from "@/lib/server/limits/fair-share";
import { failureFor } from "@/lib/server/platform/guard";
import { beginGame, checkSettings, nextWeekly, withStarter } from "./games";
import { endSeason } from "./scores";
import {
  asMember,
  changeCircle,
  circleKey,
  endSittingOut,
  runningSeason,
  type SeasonRow,
  unlessOwner,
  updateSeason,
} from "./stored-circle";

export const SEASONS_JOB = "seasons";
const SEASONS_AT_A_TIME = 50;

/** Any member may. Its first game begins at once. */
export function startSeason(
  viewer: Viewer,
  { circleId, ...plan }: NewSeasonInput,
): Promise<Result<{ gameId: string }>> {
  return asMember(viewer, { circleId, limit: "create-game" }, async (seen) => {
    const playable = (await ifOverQuota(viewer, seen.group.ownerId)) ?? (await checkSettings(seen));
    if (!playable.ok) return playable;
    const started = await changeCircle(circleId, async (tx, stored) => {
      if (await runningSeason(tx, circleId)) return fail("already_started", "circleFailures.seasonRunning");
      const [last] = await tx
        .select({ number: max(seasons.number) })
        .from(seasons)
        .where(eq(seasons.groupId, circleId));
      const startedAt = await readClock(tx);
      const season: SeasonRow = {
        ...plan,
        groupId: circleId,
        number: (last?.number ?? 0) + 1,
        begun: 0,
        scored: 0,
        nextAt: null,
        idleAt: later(startedAt, circleLimits.idleSeconds),
        startedAt,
        endedAt: null,
        ending: null,
      };
      return beginGame(tx, withStarter(stored, viewer), season);
    });
    return mapResult(started, (draft) => ({ gameId: announce(draft).game.id }));
  });
}

/** Naming the season keeps a stale page from stopping a later one. */
export function stopSeason(viewer: Viewer, { circleId, number }: CircleInput & { number: number }): Promise<Result> {
  return asMember(viewer, { circleId, refuse: unlessOwner }, () =>
    changeCircle(circleId, async (tx, stored) => {
      const season = await runningSeason(tx, circleId);
      if (season?.number === number) await endSeason(tx, stored, season, "stopped");
      return ok(null);
    }),
  );
}

/** When it will have gone unplayed for too long, if no person rolls before then. */
async function idleMoment(tx: Database, season: SeasonRow): Promise<Date> {
  const lastRoll = tx
    .select({ at: moves.at })
    .from(moves)
    .where(and(eq(moves.gameId, games.id), not(moves.auto)))
    .orderBy(desc(moves.seq))
    .limit(1);
  const [found] = await tx
    .select({ rolledAt: sql`max(${lastRoll})`.mapWith(moves.at), turnLimit: max(games.turnLimit) })
    .from(circleGames)
    .innerJoin(games, eq(games.id, circleGames.gameId))
    .where(and(eq(circleGames.groupId, season.groupId), eq(circleGames.season, season.number)));
  return later(found?.rolledAt ?? season.startedAt, Math.max(circleLimits.idleSeconds, 2 * (found?.turnLimit ?? 0)));
}

/** There are too few for its next game. */
async function putOff(tx: Database, season: SeasonRow, now: Date): Promise<void> {
  await endSittingOut(tx, season.groupId);
  await updateSeason(tx, season, { nextAt: season.cadence === "weekly" ? nextWeekly(season, now) : later(now, DAY) });
}

/** Goes by the season as it is under the lock, so a second server finds nothing left to do. */
async function doWhatIsDue(tx: Database, stored: StoredGroup, playable: Result): Promise<Draft | null> {
  const [season, now] = [await runningSeason(tx, stored.group.id), await readClock(tx)];
  if (!season) return null;
  if (hasPassed(season.idleAt, now)) {
    season.idleAt = await idleMoment(tx, season);
    await updateSeason(tx, season, { idleAt: season.idleAt });
  }
  const [idle, due] = [hasPassed(season.idleAt, now), hasPassed(season.nextAt, now)];
  // With no game on, as after a week put off or a server that was off, nobody could have rolled.
  if (due && playable.ok && (!idle || season.begun === season.scored)) {
    const idleAt = idle ? later(now, circleLimits.idleSeconds) : season.idleAt;
    const begun = await beginGame(tx, stored, { ...season, idleAt });
    if (begun.ok) return begun.value;
  }
  if (idle) await endSeason(tx, stored, season, "idle");
  else if (due) await putOff(tx, season, now);
  return null;
}

async function serveSeason(circleId: string): Promise<void> {
  const seen = await loadGroup(circleKey(circleId));
  const playable = seen && (await checkSettings(seen));
  if (!playable || (!playable.ok && playable.error.retryAfter)) return;
  const done = await inFairTurn(SEASONS_JOB, BULK, () =>
    changeCircle(circleId, async (tx, stored) => ok(await doWhatIsDue(tx, stored, playable))),
  );
  if (done.ok && done.value) announce(done.value);
}

export async function serveDueSeasons(): Promise<void> {
  const due = await db()
    .select({ id: seasons.groupId })
    .from(seasons)
    .where(and(isNull(seasons.endedAt), or(lte(seasons.nextAt, databaseNow), lte(seasons.idleAt, databaseNow))))
    .limit(SEASONS_AT_A_TIME);
  for (const { id } of due) await serveSeason(id).catch(failureFor);
}
