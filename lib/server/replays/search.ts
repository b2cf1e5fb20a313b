import { TZDate } from "@date-fns/tz";
import { and, arrayOverlaps, eq, gte, inArray, isNotNull, lt, or, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { games } from "@/db/schema/games";
import { members } from "@/db/schema/members";
import { isUuid } from "@/lib/contracts/ids";
import type { GameSearch, ReplayFilters } from "@/lib/contracts/replays";
import type { Result } from "@/lib/contracts/result";
import { knownTimeZone } from "@/lib/contracts/time-zones";
import { usernameKey } from "@/lib/contracts/usernames";
import type { TrackRecord } from "@/lib/games/track-record";
import type { PageLanguage } from "@/lib/i18n/languages";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { galleryIn, listMyBoards } from "@/lib/server/boards/find";
import { type GameFilter, type GameList, listGames } from "@/lib/server/games/list";
import { boardKey, foldText, type SearchTerms, searchTermsOf } from "@/lib/server/games/search-terms";
import { readTrackRecord } from "./track-record";

// Turns what someone asks for into a filter for their own list of games.

export type KeyedName = { key: string; name: string };

/** What a search needs to know of the person who makes it. */
type Known = { record: TrackRecord; boards: KeyedName[] };

/** A game has it if it has any of the three: the text among its words, one of the players or one of the boards. */
type Wanted = { text?: string; playerKeys?: string[]; boardKeys?: string[] };

/** The boards that the viewer knows by name: their own, and then the gallery's. */
export async function namedBoards(viewer: Viewer, language: PageLanguage): Promise<KeyedName[]> {
  const boards = [...(await listMyBoards(viewer)), ...galleryIn(language)];
  return boards.map(({ board, name }) => ({ key: boardKey(board), name }));
}

function accountsMet(viewer: Viewer, { rivals }: TrackRecord): Promise<KeyedName[]> {
  const ids = [viewer.id, ...Object.keys(rivals).filter(isUuid)];
  return db()
    .select({ key: users.id, name: users.displayName })
    .from(users)
    .where(and(sql`${users.id} = any(${`{${ids.join()}}`}::text::uuid[])`, isNotNull(users.usernameKey)));
}

async function wantedWords(viewer: Viewer, q: string, { record, boards }: Known): Promise<Wanted[]> {
  const folded = (named: KeyedName[]): KeyedName[] => named.map(({ key, name }) => ({ key, name: foldText(name) }));
  const [accountNames, boardNames] = [folded(await accountsMet(viewer, record)), folded(boards)];
  return [...new Set(foldText(q).split(/\s+/))].map((text) => {
    const having = (named: KeyedName[]): string[] =>
      named.filter(({ name }) => name.includes(text)).map(({ key }) => key);
    return { text, playerKeys: having(accountNames), boardKeys: having(boardNames) };
  });
}

/** A username that nobody has gives no games, as one does whose owner the viewer has never played. */
async function wantedAccount(username: string): Promise<Wanted> {
  const key = usernameKey(username).replace(/^@/, "");
  const found = await db().select({ id: users.id }).from(users).where(eq(users.usernameKey, key));
  return { playerKeys: found.map(({ id }) => id) };
}

function has(terms: SearchTerms, { text, playerKeys = [], boardKeys = [] }: Wanted): boolean {
  return (
    (text !== undefined && terms.words.includes(text)) ||
    playerKeys.some((key) => terms.playerKeys.includes(key)) ||
    boardKeys.includes(terms.boardKey)
  );
}

/** `has`, for the terms that are stored once a game is over. */
function hasStored({ text, playerKeys = [], boardKeys = [] }: Wanted): SQL {
  const any = or(
    text === undefined ? undefined : sql`strpos(${members.words}, ${text}) > 0`,
    playerKeys.length > 0 ? arrayOverlaps(members.playerKeys, playerKeys) : undefined,
    boardKeys.length > 0 ? inArray(members.boardKey, boardKeys) : undefined,
  );
  return any ?? sql`false`;
}

function startOfDay(date: string, zone: string | undefined, daysLater = 0): Date {
  const [year = 0, month = 0, day = 0] = date.split("-").map(Number);
  return new Date(new TZDate(year, month - 1, day + daysLater, knownTimeZone(zone) ?? "UTC").getTime());
}

export async function filterFor(viewer: Viewer, filters: ReplayFilters, known: Known): Promise<GameFilter> {
  const { q, person, board, result, circle, from, to, zone, starred } = filters;
  const wanted: Wanted[] = q ? await wantedWords(viewer, q, known) : [];
  if (filters.with) wanted.push(await wantedAccount(filters.with));
  if (person) wanted.push({ playerKeys: [person] });
  if (board) wanted.push({ boardKeys: [board] });
  const onlyEnded = and(
    result && eq(members.result, result),
    starred && sql`${members.starred}`,
    circle ? and(eq(games.origin, "circle"), eq(games.groupId, circle)) : undefined,
    from ? gte(members.endedAt, startOfDay(from, zone)) : undefined,
    to ? lt(members.endedAt, startOfDay(to, zone, 1)) : undefined,
  );
  return {
    ended: and(onlyEnded, ...wanted.map(hasStored)),
    open: (stored) => {
      const terms = searchTermsOf(stored);
      return !onlyEnded && wanted.every((one) => has(terms, one));
    },
  };
}

/** `GET /games`. The gallery's boards have their English names, as everywhere in the API. */
export async function searchGames(viewer: Viewer, search: GameSearch): Promise<Result<GameList>> {
  if (!search.q && !search.with && !search.result) return listGames(viewer, search);
  const [record, boards] = await Promise.all([readTrackRecord(viewer), search.q ? namedBoards(viewer, "en") : []]);
  return listGames(viewer, search, await filterFor(viewer, search, { record, boards }));
}
