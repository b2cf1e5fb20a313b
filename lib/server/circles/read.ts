import { setImmediate as nextTurn } from "node:timers/promises";
import { and, desc, eq, inArray, lt } from "drizzle-orm";
import { db } from "@/db/client";
import { champions, circleGames, records, seasons } from "@/db/schema/circles";
import { games, seats } from "@/db/schema/games";
import { groupMembers } from "@/db/schema/groups";
import { placeIn, seasonsBefore } from "@/lib/circles/standings";
import type {
  Circle,
  CircleGame,
  CircleInput,
  ListedCircle,
  PastGames,
  Season,
  SeasonsPage,
} from "@/lib/contracts/circles";
import { circleLimits } from "@/lib/contracts/groups";
import { ok, type Result } from "@/lib/contracts/result";
import type { TokenLook } from "@/lib/contracts/tokens";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { loadGames } from "@/lib/server/games/load";
import type { SeatRow } from "@/lib/server/games/stored-game";
import { gameView } from "@/lib/server/games/view";
import { loadGroup, type StoredGroup } from "@/lib/server/groups/stored-group";
import { listInvited } from "./create";
import { keptApart, latestGameId, runningGames } from "./games";
import { ALL_TIME, loadStandings } from "./scores";
import { asMember, circleKey, loadCircleRow, noSuchCircle, runningSeason, withTokens } from "./stored-circle";

const GAMES_PER_PAGE = 6;

type Holder = Pick<SeatRow, "name" | "colour" | "shape" | "groupMemberId">;

const holderColumns = {
  name: seats.name,
  colour: seats.colour,
  shape: seats.shape,
  groupMemberId: seats.groupMemberId,
};

/** Shows a member as they are now, and someone who has left as they were then. */
function holdersIn({ members }: StoredGroup): (holder: Holder) => { name: string; token: TokenLook } {
  const current = withTokens(members);
  return ({ colour, shape, ...seat }) => {
    const member = current.find(({ id }) => id === seat.groupMemberId);
    return { name: member?.name ?? seat.name, token: member?.token ?? { colour, shape } };
  };
}

async function summarise(listed: { id: string; season: number | null }[]): Promise<CircleGame[]> {
  const loaded = await loadGames(listed.map(({ id }) => id));
  return listed.flatMap(({ id, season }) => {
    const stored = loaded.get(id);
    if (!stored) return [];
    const { status, outcome, toMove, paused, createdAt, endedAt, board, ...game } = gameView(stored);
    const seats = game.seats.map(({ seat, name, token, userId, position, resigned, place }) => {
      return { seat, name, token, userId, position, resigned, place: placeIn(outcome, { place, resigned }) };
    });
    return [{ id, season, status, outcome, toMove, paused, createdAt, endedAt, size: board.size, seats }];
  });
}

async function pastGames(groupId: string, before?: string): Promise<PastGames> {
  const earlier = before === undefined ? undefined : lt(games.createdAt, new Date(before));
  const rows = await db()
    .select({ id: games.id, season: circleGames.season })
    .from(games)
    .innerJoin(circleGames, eq(circleGames.gameId, games.id))
    .where(and(eq(games.groupId, groupId), eq(games.status, "finished"), earlier))
    .orderBy(desc(games.createdAt))
    .limit(GAMES_PER_PAGE + 1);
  const page = await summarise(rows.slice(0, GAMES_PER_PAGE));
  return { games: page, next: rows.length > GAMES_PER_PAGE ? (page.at(-1)?.createdAt ?? null) : null };
}

export function readPastGames(
  viewer: Viewer,
  { circleId, before }: CircleInput & { before?: string },
): Promise<Result<PastGames>> {
  return asMember(viewer, { circleId, limit: "read-circle" }, async () => ok(await pastGames(circleId, before)));
}

async function seasonsPage(stored: StoredGroup, before?: number): Promise<SeasonsPage> {
  const groupId = stored.group.id;
  const rows = await db()
    .select()
    .from(seasons)
    .where(and(eq(seasons.groupId, groupId), before === undefined ? undefined : lt(seasons.number, before)))
    .orderBy(desc(seasons.number))
    .limit(circleLimits.seasonsPerPage);
  const numbers = rows.map(({ number }) => number);
  const standingsOf = await loadStandings(db(), stored, numbers);
  const crowned = await db()
    .select({ season: champions.season, points: champions.points, holder: holderColumns })
    .from(champions)
    .innerJoin(seats, and(eq(seats.gameId, champions.gameId), eq(seats.seat, champions.seat)))
    .where(and(eq(champions.groupId, groupId), inArray(champions.season, numbers)))
    .orderBy(champions.gameId, champions.seat);
  const holderOf = holdersIn(stored);
  const page = rows.map(({ groupId: _circle, idleAt: _check, ...season }) => {
    const its = crowned.filter((row) => row.season === season.number);
    // Scores leave with their member, but nobody moves up into a champion's place.
    const vacated = its.some(({ holder }) => holder.groupMemberId) ? 0 : its.length;
    return {
      ...season,
      nextAt: season.nextAt?.toISOString() ?? null,
      startedAt: season.startedAt.toISOString(),
      endedAt: season.endedAt?.toISOString() ?? null,
      standings: standingsOf(season.number)
        .filter(({ played }) => played > 0 || !season.endedAt)
        .map((row) => ({ ...row, place: row.place + vacated })),
      champions: its.map(({ holder, points }) => ({ ...holderOf(holder), points })),
    };
  });
  return { seasons: page, next: seasonsBefore(page) };
}

export function readSeasons(
  viewer: Viewer,
  { circleId, before }: CircleInput & { before?: number },
): Promise<Result<SeasonsPage>> {
  return asMember(viewer, { circleId, limit: "read-circle" }, async (stored) => ok(await seasonsPage(stored, before)));
}

/** The latest first. */
export async function* eachSeason(stored: StoredGroup): AsyncGenerator<Season> {
  let page = await seasonsPage(stored);
  yield* page.seasons;
  while (page.next !== null) {
    // The embedded database answers without yielding, which would hold up everyone's rolls.
    await nextTurn();
    page = await seasonsPage(stored, page.next);
    yield* page.seasons;
  }
}

async function latestSeasons(stored: StoredGroup, count: number): Promise<Season[]> {
  const latest: Season[] = [];
  for await (const season of eachSeason(stored)) if (latest.push(season) === count) break;
  return latest;
}

export async function readRecords(stored: StoredGroup): Promise<Circle["records"]> {
  const { kind, value, gameId, seq } = records;
  const rows = await db()
    .select({ kind, value, gameId, seq, holder: holderColumns })
    .from(records)
    .innerJoin(seats, and(eq(seats.gameId, gameId), eq(seats.seat, records.seat)))
    .where(eq(records.groupId, stored.group.id))
    .orderBy(kind);
  const holderOf = holdersIn(stored);
  return rows.map(({ holder, ...record }) => ({ ...record, ...holderOf(holder) }));
}

export function readCircle(
  viewer: Viewer,
  { circleId, seasons: count = circleLimits.seasonsAtOnce }: CircleInput & { seasons?: number },
): Promise<Result<Circle>> {
  return asMember(viewer, { circleId, limit: "read-circle" }, async (stored) => {
    const circle = await loadCircleRow(db(), circleId);
    if (!circle) return noSuchCircle();
    const { board, rules, pace, turnLimit, deck } = circle;
    return ok({
      id: circleId,
      name: stored.group.name,
      ownerId: stored.group.ownerId,
      invite: circle.inviteToken,
      members: withTokens(stored.members).map(({ named, username, ...member }) => ({
        ...member,
        child: named,
        guest: !named && username === null,
      })),
      invited: await listInvited(circleId),
      keptApart: (await keptApart(db(), stored)).has(viewer.id),
      settings: { board, rules, pace, turnLimit, deck },
      standings: (await loadStandings(db(), stored, [ALL_TIME]))(ALL_TIME),
      seasons: await latestSeasons(stored, count),
      latestGameId: await latestGameId(db(), circleId),
      running: await summarise(await runningGames(db(), circleId)),
      past: await pastGames(circleId),
      records: await readRecords(stored),
    });
  });
}

/** In the order they were joined. Only a circle has users among its members. */
export async function listCircles(viewer: Viewer): Promise<ListedCircle[]> {
  const joined = await db()
    .select({ id: groupMembers.groupId })
    .from(groupMembers)
    .where(eq(groupMembers.userId, viewer.id))
    .orderBy(groupMembers.joinedAt)
    .limit(circleLimits.joined);
  const listed: ListedCircle[] = [];
  for (const { id } of joined) {
    const stored = await loadGroup(circleKey(id));
    if (!stored) continue;
    const season = (await runningSeason(db(), id))?.number ?? ALL_TIME;
    const ahead = (await loadStandings(db(), stored, [season]))(season).filter(
      (row) => row.place === 1 && row.points > 0,
    );
    listed.push({
      id,
      name: stored.group.name,
      members: withTokens(stored.members).map(({ name, token }) => ({ name, token })),
      leaders: stored.members.flatMap((member) =>
        ahead.some(({ memberId }) => memberId === member.id) ? member.name : [],
      ),
    });
    // The embedded database answers without yielding, which would hold up everyone's rolls.
    await nextTurn();
  }
  return listed;
}
