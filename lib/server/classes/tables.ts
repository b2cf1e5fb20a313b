import { and, eq, exists, gt, inArray, isNotNull, isNull, lte, ne, notExists } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { type Database, db } from "@/db/client";
import { readClock } from "@/db/clock";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { lessons } from "@/db/schema/classes";
import { games, type Quiz, seats } from "@/db/schema/games";
import { RESULT_SECONDS } from "@/lib/classes/lesson-pace";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { CLASS_SUBJECT } from "@/lib/contracts/groups";
import type { DeckLabel } from "@/lib/contracts/questions";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { afterMiss } from "@/lib/decks/dealing";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { announce } from "@/lib/server/games/announce";
import { pauseClock, windClock } from "@/lib/server/games/clock";
import { draftLobby } from "@/lib/server/games/create";
import { loadGames, loadMembers } from "@/lib/server/games/load";
import { beginPlay } from "@/lib/server/games/play";
import { readStoredGame } from "@/lib/server/games/read";
import { insertGames } from "@/lib/server/games/save";
import { seatLocalPlayer } from "@/lib/server/games/seating";
import {
  type Draft,
  type GameRow,
  isOver,
  type Member,
  memberIds,
  type SeatRow,
  type StoredGame,
} from "@/lib/server/games/stored-game";
import { winsOf } from "@/lib/server/games/view";
import { draftGroupGame } from "@/lib/server/groups/games";
import { changeGroup, type GroupMember, type StoredGroup } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { giveDeck } from "@/lib/server/questions/asking";
import { classKey, type LessonRow, runningLesson, tableIds } from "./stored-class";
import { prepareMissesFirst } from "./tallies";

// A table is an ordinary game, hosted by the teacher, that points at its lesson.

/** What a lesson's new games are made from, read while the class is locked. */
type Sitting = StoredGroup & { lesson: LessonRow; deck?: DeckLabel | null; people: Member[]; now: Date };

export function lessonIsOver(): Failure {
  return fail("game_over", "groupFailures.lessonOver");
}

export async function peopleOf(tx: Database, { group, members }: StoredGroup): Promise<Member[]> {
  return loadMembers([group.ownerId, ...members.flatMap(({ userId }) => userId ?? [])], tx);
}

type TableSettings = Pick<GameRow, "origin" | "board" | "rules" | "turnLimit" | "endsAt" | "lessonId" | "tableNumber">;

function tableSettings({ id, settings, endsAt }: LessonRow, tableNumber: number): TableSettings {
  const { board, rules, turnLimit, minutes } = settings;
  return {
    origin: "lesson",
    board,
    rules,
    turnLimit,
    endsAt: minutes === null ? null : endsAt,
    lessonId: id,
    tableNumber,
  };
}

/**
 * How a seat's way through the deck starts: where it had got to in the table's last game, misses and all. A question
 * that the end of that game cut off comes back. With null, the first question starts a new way.
 */
function openingQuiz(earlier: SeatRow | undefined): Quiz | null {
  if (!earlier?.quiz) return null;
  const { progress, open } = earlier.quiz;
  return { progress: open ? afterMiss(progress) : progress, open: null };
}

/** `last` is the table's game before this one. */
function openTable(draft: Draft, lesson: LessonRow, last: StoredGame | undefined): Draft {
  for (const seat of draft.seats) {
    const earlier = last?.seats.find((other) =>
      seat.groupMemberId ? other.groupMemberId === seat.groupMemberId && !other.resignedAt : other.name === seat.name,
    );
    seat.earlierWins = last && earlier ? winsOf(last, earlier) : 0;
    seat.quiz = openingQuiz(earlier);
  }
  if (lesson.pausedAt) pauseClock(draft, "host");
  windClock(draft);
  return draft;
}

export function draftTable(
  { group, lesson, deck, people, now }: Sitting,
  tableNumber: number,
  players: GroupMember[],
  last?: StoredGame,
): Draft {
  const settings = tableSettings(lesson, tableNumber);
  return openTable(draftGroupGame({ group, players, settings, deck, people, now }), lesson, last);
}

/** The one board of a lesson without devices. The teacher plays each team's turn, and takes as long as they like. */
export function draftTeams({ group, lesson, deck, people, now }: Sitting, names: string[], last?: StoredGame): Draft {
  const rules = { ...lesson.settings.rules, order: "turns", turnsPerRound: 1 } as const;
  const settings = { ...tableSettings(lesson, 1), rules, turnLimit: null, groupId: group.id };
  const draft = draftLobby(
    { ...settings, hostId: group.ownerId, pace: null, chatOn: false, rematchOf: null },
    people,
    now,
  );
  // It has no invite link.
  draft.writes = [];
  giveDeck(draft, deck);
  for (const name of names) seatLocalPlayer(draft, group.ownerId, name);
  beginPlay(draft);
  return openTable(draft, lesson, last);
}

export function holdsTeams({ game, seats }: StoredGame): boolean {
  return seats.every(({ groupMemberId, userId }) => groupMemberId === null && userId === game.hostId);
}

/** Only after the commit. The tablets hear of it, and go there by themselves. */
export function announceTables(drafts: Draft[]): void {
  for (const draft of drafts) announce(draft);
  publishChange(new Set(drafts.flatMap((draft) => [...memberIds(draft)])), CLASS_SUBJECT);
}

/** Adds games to a lesson that is still under way. `make` gets the ids of the tables' latest games. */
export async function addTables(
  { id, groupId, deckId }: Pick<LessonRow, "id" | "groupId" | "deckId">,
  make: (sitting: Sitting, tables: string[]) => Draft[],
): Promise<Result> {
  const missesFirst = await prepareMissesFirst({ groupId, deckId });
  const added = await changeGroup(classKey(groupId), async (tx, stored) => {
    const [lesson, now] = [await runningLesson(tx, groupId), await readClock(tx)];
    if (lesson?.id !== id || lesson.endsAt <= now) return lessonIsOver();
    const drafts = make({ ...stored, lesson, people: await peopleOf(tx, stored), now }, await tableIds(id, tx));
    await missesFirst(
      tx,
      drafts.flatMap((draft) => draft.seats),
    );
    await insertGames(tx, drafts);
    return ok(drafts);
  });
  if (!added.ok) return added;
  announceTables(added.value);
  return ok(null);
}

/**
 * Starts a finished table's next game, for the same tablets and with the next player first. A pupil who shares one
 * of those tablets, but has a seat at another table, stays there.
 */
async function startNextGame(last: StoredGame): Promise<Result> {
  const gameId = last.game.id;
  const { lessonId, groupId, tableNumber } = last.game;
  if (!lessonId || !groupId || !tableNumber) return fail("wrong_moment", "groupFailures.notATable");
  if (!isOver(last.game)) return fail("wrong_moment", "groupFailures.stillPlaying");
  const rotated = [...last.seats.slice(1), ...last.seats.slice(0, 1)];
  const tablets = [...new Set(rotated.flatMap(({ userId }) => userId ?? []))];
  const elsewhere = await db()
    .select({ id: seats.groupMemberId })
    .from(seats)
    .where(and(inArray(seats.gameId, await tableIds(lessonId)), ne(seats.gameId, gameId), isNull(seats.resignedAt)));
  return addTables({ id: lessonId, groupId, deckId: last.game.deckId }, (sitting, tables) => {
    const free = sitting.members.filter((pupil) => !elsewhere.some(({ id }) => id === pupil.id));
    const players = tablets.flatMap((tablet) => free.filter(({ userId }) => userId === tablet));
    // Someone else at the table may have pressed first.
    if (!tables.includes(gameId)) return [];
    const next = { ...sitting, deck: last.deck };
    if (holdsTeams(last))
      return [
        draftTeams(
          next,
          rotated.map(({ name }) => name),
          last,
        ),
      ];
    return players.length === 0 ? [] : [draftTable(next, tableNumber, players, last)];
  });
}

/** Anyone at a finished table can start its next game without waiting. */
export async function playAgain(viewer: Viewer, { gameId }: GameInput): Promise<Result> {
  const found = await readStoredGame({ viewer }, gameId);
  if (!found.ok) return found;
  const allowed = await checkLimit("create-game", viewer.id);
  return allowed.ok ? startNextGame(found.value) : allowed;
}

/** Tables that were played to the end go on by themselves. One that the teacher stopped, or that pupils left, doesn't. */
export async function continueFinishedTables(): Promise<void> {
  const next = alias(games, "next");
  const sameTable = and(eq(next.lessonId, games.lessonId), eq(next.tableNumber, games.tableNumber));
  const pupilIsThere = and(eq(seats.gameId, games.id), isNotNull(seats.groupMemberId), isNotNull(seats.userId));
  const due = await db()
    .select({ id: games.id })
    .from(lessons)
    .innerJoin(games, eq(games.lessonId, lessons.id))
    .where(
      and(
        isNull(lessons.endedAt),
        gt(lessons.endsAt, databaseNow),
        eq(games.origin, "lesson"),
        eq(games.status, "finished"),
        isNull(games.cutShortBy),
        lte(games.endedAt, secondsFromNow(-RESULT_SECONDS)),
        notExists(
          db()
            .select({ id: next.id })
            .from(next)
            .where(and(sameTable, gt(next.ordinal, games.ordinal))),
        ),
        exists(db().select({ id: seats.id }).from(seats).where(pupilIsThere)),
      ),
    );
  if (due.length === 0) return;
  for (const last of (await loadGames(due.map(({ id }) => id))).values()) await startNextGame(last);
}
