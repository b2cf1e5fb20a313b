import { and, desc, eq, inArray, isNotNull, isNull, min, ne, not, or, type SQL, sql } from "drizzle-orm";
import { db, prepared } from "@/db/client";
import { games, seats } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { type ListedGame, shelves } from "@/lib/contracts/game";
import { isUuid } from "@/lib/contracts/ids";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { kindsWhere } from "@/lib/games/policy";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { loadGames } from "./load";
import type { StoredGame } from "./stored-game";
import { gameView } from "./view";

export type GameList = {
  games: ListedGame[];
  next: string | null;
  /** How many games wait for the viewer. */
  waiting: number;
};

/** A game's place in the list: by shelf, then newest first. The last one on a page is the cursor. */
type Entry = { shelf: ListedGame["shelf"]; time: number; id: string };

/** Narrows a list. `ended` is a condition on `members` and `games`. Open games are few, so they are loaded and asked. */
export type GameFilter = { ended?: SQL; open?: (stored: StoredGame) => boolean };

const GAMES_PER_PAGE = 20;

/** Skips the open games, for a history of replays. */
export const HISTORY_CURSOR = "over_9999999999999_ffffffff-ffff-ffff-ffff-ffffffffffff";

const isMine = sql`${seats.userId} = ${members.userId}`;

// A lobby waits for its host once everyone invited has joined and there is someone to play with.
const shelf: SQL<Entry["shelf"]> = sql`(select case
    when bool_or(${isMine} and not ${seats.joined}) then 'invited'
    when ${games.pausedBy} = 'away' and bool_or(${isMine} and ${seats.away}) then 'your-turn'
    when ${games.pausedAt} is null and bool_or(${isMine} and ${seats.waitingSince} is not null and not ${seats.away}) then 'your-turn'
    when ${games.status} = 'lobby' and ${games.hostId} = ${members.userId} and bool_and(${seats.joined}) and count(*) > 1 then 'your-turn'
    when ${games.hostId} = ${members.userId} and bool_or(${seats.claims} @> '[{"state":"open"}]') then 'your-turn'
    else 'waiting' end
  from ${seats} where ${seats.gameId} = ${games.id})`;

const listedForHost = kindsWhere((policy) => policy.listedForHost);
export const isListed = or(inArray(games.origin, listedForHost), ne(games.hostId, members.userId));

const openGames = prepared((database) =>
  database
    .select({ id: games.id, createdAt: games.createdAt, shelf })
    .from(members)
    .innerJoin(games, eq(games.id, members.gameId))
    .where(and(eq(members.userId, sql.placeholder("userId")), isNull(members.endedAt), isListed))
    .prepare("open_games"),
);

const dueTurns = prepared((database) =>
  database
    .select({ id: games.id })
    .from(members)
    .innerJoin(games, eq(games.id, members.gameId))
    .innerJoin(seats, and(eq(seats.gameId, games.id), isMine, isNotNull(seats.waitingSince), not(seats.away)))
    .where(
      and(eq(members.userId, sql.placeholder("userId")), isNull(members.endedAt), isNull(games.pausedAt), isListed),
    )
    .groupBy(games.id)
    .orderBy(sql`min(${seats.deadline}) nulls last`, min(seats.waitingSince), games.id)
    .prepare("due_turns"),
);

function compare(a: Entry, b: Entry): number {
  return (
    shelves.indexOf(a.shelf) - shelves.indexOf(b.shelf) || b.time - a.time || Number(b.id > a.id) - Number(b.id < a.id)
  );
}

async function openEntries(userId: string): Promise<Entry[]> {
  const rows = await openGames().execute({ userId });
  return rows.map(({ id, shelf, createdAt }) => ({ id, shelf, time: createdAt.getTime() })).sort(compare);
}

async function entriesWhere(entries: Entry[], wanted: GameFilter["open"]): Promise<Entry[]> {
  if (!wanted || entries.length === 0) return entries;
  const loaded = await loadGames(entries.map(({ id }) => id));
  const matching = new Set([...loaded.values()].filter(wanted).map(({ game }) => game.id));
  return entries.filter(({ id }) => matching.has(id));
}

async function endedEntries(userId: string, after: Entry | null, wanted: SQL | undefined): Promise<Entry[]> {
  const older =
    after?.shelf === "over"
      ? sql`(${members.endedAt}, ${members.gameId}) < (${new Date(after.time).toISOString()}::timestamptz, ${after.id}::uuid)`
      : undefined;
  const rows = await db()
    .select({ id: members.gameId, endedAt: members.endedAt })
    .from(members)
    .innerJoin(games, eq(games.id, members.gameId))
    .where(and(eq(members.userId, userId), isNotNull(members.endedAt), older, isListed, wanted))
    .orderBy(desc(members.endedAt), desc(members.gameId))
    .limit(GAMES_PER_PAGE + 1);
  return rows.map(({ id, endedAt }) => ({ id, shelf: "over", time: endedAt?.getTime() ?? 0 }));
}

async function seenSeqs(userId: string, gameIds: string[]): Promise<Map<string, number>> {
  const rows = await db()
    .select({ gameId: members.gameId, seenSeq: members.seenSeq })
    .from(members)
    .where(and(eq(members.userId, userId), inArray(members.gameId, gameIds)));
  return new Map(rows.map(({ gameId, seenSeq }) => [gameId, seenSeq]));
}

function parseCursor(cursor: string): Entry | null {
  const [name, time = "", id = ""] = cursor.split("_");
  const shelf = shelves.find((known) => known === name);
  return shelf && /^\d{1,13}$/.test(time) && isUuid(id) ? { shelf, time: Number(time), id } : null;
}

function countWaitingIn(entries: Entry[]): number {
  return entries.filter((entry) => entry.shelf !== "waiting").length;
}

export async function countWaiting(viewer: Pick<Viewer, "id">): Promise<number> {
  return countWaitingIn(await openEntries(viewer.id));
}

/** `turns` are the games in which the viewer can move now: the nearest deadline first, and then the longest wait. */
export async function readWaiting(viewer: Pick<Viewer, "id">): Promise<{ waiting: number; turns: string[] }> {
  const waiting = await countWaiting(viewer);
  const due = waiting > 0 ? await dueTurns().execute({ userId: viewer.id }) : [];
  return { waiting, turns: due.map(({ id }) => id) };
}

export async function listGames(
  viewer: Viewer,
  { cursor }: { cursor?: string } = {},
  filter: GameFilter = {},
): Promise<Result<GameList>> {
  const after = cursor ? parseCursor(cursor) : null;
  if (cursor && !after)
    return fail("invalid_input", "gameFailures.badCursor", {
      field: "cursor",
    });
  // Open games are read first: one that ends in between then shows twice rather than not at all, and is merged.
  const open = await openEntries(viewer.id);
  const ended = await endedEntries(viewer.id, after, filter.ended);
  const stillOpen = open.filter((entry) => !ended.some(({ id }) => id === entry.id));
  const openToCome = stillOpen.filter((entry) => !after || compare(entry, after) > 0);
  const entries = [...(await entriesWhere(openToCome, filter.open)), ...ended];
  const page = entries.slice(0, GAMES_PER_PAGE);
  const last = entries.length > GAMES_PER_PAGE ? page.at(-1) : undefined;
  const ids = page.map(({ id }) => id);
  const [loaded, seen] = await Promise.all([loadGames(ids), seenSeqs(viewer.id, ids)]);
  return ok({
    games: page.flatMap(({ id, shelf }) => {
      const stored = loaded.get(id);
      return stored ? [{ ...gameView(stored), shelf, seenSeq: seen.get(id) ?? 0 }] : [];
    }),
    next: last ? `${last.shelf}_${last.time}_${last.id}` : null,
    waiting: countWaitingIn(stillOpen),
  });
}
