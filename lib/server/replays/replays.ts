import { and, eq, inArray, isNotNull, not, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { games } from "@/db/schema/games";
import { groupMembers, groups } from "@/db/schema/groups";
import { members } from "@/db/schema/members";
import { stories } from "@/db/schema/replays";
import type { Game } from "@/lib/contracts/game";
import { isUuid } from "@/lib/contracts/ids";
import type { ReplayFilters, StarInput } from "@/lib/contracts/replays";
import { ok, type Result } from "@/lib/contracts/result";
import type { StoryLine } from "@/lib/games/story";
import type { PageLanguage } from "@/lib/i18n/languages";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { HISTORY_CURSOR, listGames } from "@/lib/server/games/list";
import { noSuchGame } from "@/lib/server/games/refusals";
import { boardKey } from "@/lib/server/games/search-terms";
import { nameRivals, type Rivalry, rivalsIn } from "./rivalries";
import { filterFor, type KeyedName, namedBoards } from "./search";
import { readTrackRecord } from "./track-record";

// The Replays page: a page of someone's past games, what they can filter them by, and their stars.

/** `boardName` is null for a board that is neither the gallery's nor one that the viewer has saved. */
export type ReplayEntry = { game: Game; boardName: string | null; line: StoryLine | null; starred: boolean };

export type ReplaysPage = {
  entries: ReplayEntry[];
  next: string | null;
  /** Whether the viewer has any replay at all. */
  hasPlayed: boolean;
  people: Rivalry[];
  boards: { key: string; name: string | null; size: number }[];
  circles: KeyedName[];
};

/** A filter offers the most played, and whatever is chosen. The rest are found by searching. */
const MOST_CHOICES = 30;

function firstAndChosen<Value>(all: [string, Value][], chosen: string | undefined): [string, Value][] {
  return all.filter(([key], index) => index < MOST_CHOICES || key === chosen);
}

function circlesOf(viewer: Viewer): Promise<KeyedName[]> {
  return db()
    .select({ key: groups.id, name: groups.name })
    .from(groupMembers)
    .innerJoin(groups, eq(groups.id, groupMembers.groupId))
    .where(and(eq(groupMembers.userId, viewer.id), eq(groups.kind, "circle"), not(groups.deleting)))
    .orderBy(groups.name);
}

async function entriesFor(
  viewer: Viewer,
  listed: Game[],
  nameOf: (key: string) => string | null,
): Promise<ReplayEntry[]> {
  const ids = listed.map(({ id }) => id);
  const rows = await db()
    .select({ id: members.gameId, starred: members.starred, line: sql<StoryLine | null>`${stories.story} -> 'line'` })
    .from(members)
    .leftJoin(stories, eq(stories.gameId, members.gameId))
    .where(and(eq(members.userId, viewer.id), inArray(members.gameId, ids)));
  return listed.map((game) => {
    const { line = null, starred = false } = rows.find(({ id }) => id === game.id) ?? {};
    return { game, boardName: nameOf(boardKey(game.board)), line, starred };
  });
}

export async function readReplays(
  viewer: Viewer,
  filters: ReplayFilters,
  language: PageLanguage,
): Promise<Result<ReplaysPage>> {
  const [record, named] = await Promise.all([readTrackRecord(viewer), namedBoards(viewer, language)]);
  const filter = await filterFor(viewer, filters, { record, boards: named });
  const played = { ended: and(filter.ended, isNotNull(games.startedAt)) };
  const list = await listGames(viewer, { cursor: filters.cursor || HISTORY_CURSOR }, played);
  if (!list.ok) return list;
  const nameOf = (key: string): string | null => named.find((board) => board.key === key)?.name ?? null;
  const [entries, people, circles] = await Promise.all([
    entriesFor(viewer, list.value.games, nameOf),
    rivalsIn(viewer, record).then((rivals) => nameRivals(firstAndChosen(rivals, filters.person))),
    circlesOf(viewer),
  ]);
  const mostPlayed = Object.entries(record.boards).sort(([, a], [, b]) => b.games - a.games);
  const boards = firstAndChosen(mostPlayed, filters.board).map(([key, { size }]) => ({ key, name: nameOf(key), size }));
  const hasPlayed = entries.length > 0 || boards.length > 0;
  return ok({ entries, next: list.value.next, hasPlayed, people, boards, circles });
}

/** A star is the viewer's own, and only for a game that is over. */
export async function starGame(viewer: Viewer, { gameId, starred }: StarInput): Promise<Result> {
  if (!isUuid(gameId)) return noSuchGame();
  const changed = await db()
    .update(members)
    .set({ starred })
    .where(and(eq(members.gameId, gameId), eq(members.userId, viewer.id), isNotNull(members.endedAt)))
    .returning({ id: members.gameId });
  return changed.length > 0 ? ok(null) : noSuchGame();
}

/** For the account's export. */
export async function starredGameIds(viewer: Viewer): Promise<string[]> {
  const rows = await db()
    .select({ id: members.gameId })
    .from(members)
    .where(and(eq(members.userId, viewer.id), sql`${members.starred}`))
    .orderBy(members.endedAt);
  return rows.map(({ id }) => id);
}
