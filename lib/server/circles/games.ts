import { and, desc, eq, inArray, isNull, not } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { readClock } from "@/db/clock";
import { circleGames, seasons } from "@/db/schema/circles";
import { blocks } from "@/db/schema/friends";
import { games } from "@/db/schema/games";
import { hasGamesToCome } from "@/lib/circles/seasons";
import type { PlayInput } from "@/lib/contracts/circles";
import { circleLimits } from "@/lib/contracts/groups";
import { DAY, HOUR } from "@/lib/contracts/limits";
import { fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { ifOverQuota } from "@/lib/server/accounts/quota";
import { suspendedAmong } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { announce } from "@/lib/server/games/announce";
import { later } from "@/lib/server/games/clock";
import { loadMembers } from "@/lib/server/games/load";
import { insertGame } from "@/lib/server/games/save";
import type { Draft } from "@/lib/server/games/stored-game";
import { draftGroupGame } from "@/lib/server/groups/games";
import type { GroupMember, StoredGroup } from "@/lib/server/groups/stored-group";
import { checkPlayable } from "@/lib/server/odds/playable";
import {
  asMember,
  changeCircle,
  endSittingOut,
  loadCircleRow,
  noSuchCircle,
  queuePosts,
  runningSeason,
  type SeasonRow,
  userIdsOf,
  withTokens,
} from "./stored-circle";

const WEEK = 7 * DAY;

/**
 * Nobody accepts a circle's game, so nobody is seated with someone whom they have blocked, nor hosted by them. It is
 * the blocker who stays out: otherwise any member could bar any other.
 */
export async function keptApart(database: Database, { group, members }: StoredGroup): Promise<Set<string>> {
  const present = [group.ownerId, ...members.flatMap(({ userId, sitsOut }) => (userId && !sitsOut ? [userId] : []))];
  const rows = await database
    .select({ id: blocks.blockerId })
    .from(blocks)
    .where(and(inArray(blocks.blockerId, present), inArray(blocks.blockedId, present)));
  return new Set(rows.map(({ id }) => id));
}

/** Another player goes first each time. Someone who is suspended is left out, with their children. */
async function playersOf(tx: Database, stored: StoredGroup): Promise<GroupMember[]> {
  const suspended = await suspendedAmong(userIdsOf(stored), tx);
  const able = stored.members.filter(({ userId }) => userId && !suspended.has(userId));
  const apart = new Set([...suspended, ...(await keptApart(tx, { ...stored, members: able }))]);
  const players = withTokens(stored.members).filter(({ userId, sitsOut }) => userId && !sitsOut && !apart.has(userId));
  const first = (await tx.$count(circleGames, eq(circleGames.groupId, stored.group.id))) % (players.length || 1);
  return [...players.slice(first), ...players.slice(0, first)];
}

/** Whether its settings suit as many as it has now. That can take seconds, so it comes before the lock. */
export async function checkSettings({ group, members }: StoredGroup): Promise<Result> {
  const circle = await loadCircleRow(db(), group.id);
  return circle ? checkPlayable({ board: circle.board, rules: circle.rules }, members.length) : noSuchCircle();
}

/** Whoever starts a game is in it. Only someone whose children play can start one and still sit out. */
export function withStarter({ group, members }: StoredGroup, { id }: Viewer): StoredGroup {
  const hasSeat = members.some(({ userId, sitsOut }) => userId === id && !sitsOut);
  return hasSeat ? { group, members } : withPlaying({ group, members }, ({ userId, named }) => userId === id && !named);
}

function withPlaying({ group, members }: StoredGroup, plays: (member: GroupMember) => boolean): StoredGroup {
  return { group, members: members.map((member) => ({ ...member, sitsOut: member.sitsOut && !plays(member) })) };
}

/** The first weekly moment after `now`, so that a server that was off doesn't start several games at once. */
export function nextWeekly({ startedAt }: SeasonRow, now: Date): Date {
  return later(startedAt, (Math.floor((now.getTime() - startedAt.getTime()) / 1000 / WEEK) + 1) * WEEK);
}

/** Under the circle's lock, and as the next game of `season` if given, which is stored with its first. `announce` it. */
export async function beginGame(tx: Database, stored: StoredGroup, season?: SeasonRow): Promise<Result<Draft>> {
  const { group } = stored;
  // While a season has games to come, sitting out is from the next of those, and not from a game in between.
  const isSatOut = season !== undefined || !hasGamesToCome(await runningSeason(tx, group.id));
  const players = await playersOf(tx, isSatOut ? stored : withPlaying(stored, () => true));
  const circle = await loadCircleRow(tx, group.id);
  if (!circle) return noSuchCircle();
  if (players.length < 2) return fail("waiting_for_players", "circleFailures.tooFew");
  const { board, rules, turnLimit, deck } = circle;
  // A weekly game starts while people are elsewhere.
  const unhurried = season?.cadence === "weekly" && (circle.pace !== null || (turnLimit ?? 0) < HOUR);
  const settings = {
    origin: "circle" as const,
    board,
    rules,
    turnLimit,
    pace: unhurried ? ("days" as const) : circle.pace,
  };
  const [people, now] = [await loadMembers(userIdsOf(stored), tx), await readClock(tx)];
  const draft = draftGroupGame({ group, players, settings, deck, people, now });
  draft.game.name = group.name;
  await insertGame(tx, draft);
  await tx.insert(circleGames).values({ gameId: draft.game.id, groupId: group.id, season: season?.number });
  await queuePosts(tx, group, draft.game.id, ["post-started", "post-waiting"]);
  if (isSatOut) await endSittingOut(tx, group.id);
  if (season) {
    const begun = season.begun + 1;
    const nextAt = season.cadence === "weekly" && begun < season.games ? nextWeekly(season, now) : null;
    await tx
      .insert(seasons)
      .values({ ...season, begun, nextAt })
      .onConflictDoUpdate({ target: [seasons.groupId, seasons.number], set: { begun, nextAt, idleAt: season.idleAt } });
  }
  return ok(draft);
}

/** The latest first. */
export function runningGames(database: Database, groupId: string): Promise<{ id: string; season: number | null }[]> {
  return database
    .select({ id: games.id, season: circleGames.season })
    .from(circleGames)
    .innerJoin(games, eq(games.id, circleGames.gameId))
    .where(and(eq(circleGames.groupId, groupId), not(circleGames.tallied), isNull(games.endedAt)))
    .orderBy(desc(games.ordinal));
}

export async function latestGameId(database: Database, groupId: string): Promise<string | null> {
  const [latest] = await database
    .select({ id: games.id })
    .from(games)
    .where(eq(games.groupId, groupId))
    .orderBy(desc(games.ordinal))
    .limit(1);
  return latest?.id ?? null;
}

/** A game with everyone. Two who press at once get the same one, and between a season's games in a row it is the next. */
export function playTogether(viewer: Viewer, { circleId, after }: PlayInput): Promise<Result<{ gameId: string }>> {
  return asMember(viewer, { circleId, limit: "create-game" }, async (seen) => {
    const playable = (await ifOverQuota(viewer, seen.group.ownerId)) ?? (await checkSettings(seen));
    if (!playable.ok) return playable;
    const started = await changeCircle<Draft | string>(circleId, async (tx, stored) => {
      const running = await runningGames(tx, circleId);
      const latest = await latestGameId(tx, circleId);
      if (after !== undefined && latest !== after && latest === running[0]?.id) return ok(latest);
      const season = await runningSeason(tx, circleId);
      const between = season && hasGamesToCome(season) && !running.some((game) => game.season === season.number);
      if (between && season.cadence === "in-a-row") return beginGame(tx, withStarter(stored, viewer), season);
      const values = { max: circleLimits.running };
      if (running.length >= values.max) return fail("wrong_moment", "circleFailures.tooManyRunning", { values });
      return beginGame(tx, withStarter(stored, viewer));
    });
    return mapResult(started, (game) => ({ gameId: typeof game === "string" ? game : announce(game).game.id }));
  });
}
