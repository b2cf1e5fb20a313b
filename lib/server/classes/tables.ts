import { and, inArray, isNull, ne } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { readClock } from "@/db/clock";
import { seats } from "@/db/schema/games";
import type { GameInput } from "@/lib/contracts/game-inputs";
import { CLASS_SUBJECT } from "@/lib/contracts/groups";
import type { DeckLabel } from "@/lib/contracts/questions";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { announce } from "@/lib/server/games/announce";
import { pauseClock, windClock } from "@/lib/server/games/clock";
import { loadMembers } from "@/lib/server/games/load";
import { readStoredGame } from "@/lib/server/games/read";
import { insertGames } from "@/lib/server/games/save";
import { type Draft, isOver, type Member, memberIds } from "@/lib/server/games/stored-game";
import { winsOf } from "@/lib/server/games/view";
import { draftGroupGame } from "@/lib/server/groups/games";
import { changeGroup, type GroupMember, type StoredGroup } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { classKey, type LessonRow, runningLesson, tableIds } from "./stored-class";

// A table is an ordinary game, hosted by the teacher, that points at its lesson.

/** What a lesson's new games are made from, read while the class is locked. */
type Sitting = StoredGroup & { lesson: LessonRow; deck?: DeckLabel | null; people: Member[]; now: Date };

export function lessonIsOver(): Failure {
  return fail("game_over", "groupFailures.lessonOver");
}

export async function peopleOf(tx: Database, { group, members }: StoredGroup): Promise<Member[]> {
  return loadMembers([group.ownerId, ...members.flatMap(({ userId }) => userId ?? [])], tx);
}

export function draftTable(
  { group, lesson, deck, people, now }: Sitting,
  tableNumber: number,
  players: GroupMember[],
): Draft {
  const { board, rules, turnLimit, minutes } = lesson.settings;
  const endsAt = minutes === null ? null : lesson.endsAt;
  const settings = { origin: "lesson" as const, board, rules, turnLimit, endsAt, lessonId: lesson.id, tableNumber };
  const draft = draftGroupGame({ group, players, settings, deck, people, now });
  if (lesson.pausedAt) pauseClock(draft, "host");
  windClock(draft);
  return draft;
}

/** Only after the commit. The tablets hear of it, and go there by themselves. */
export function announceTables(drafts: Draft[]): void {
  for (const draft of drafts) announce(draft);
  publishChange(new Set(drafts.flatMap((draft) => [...memberIds(draft)])), CLASS_SUBJECT);
}

/** Adds games to a lesson that is still under way. `make` gets the ids of the tables' latest games. */
export async function addTables(
  { id, groupId }: Pick<LessonRow, "id" | "groupId">,
  make: (sitting: Sitting, tables: string[]) => Draft[],
): Promise<Result> {
  const added = await changeGroup(classKey(groupId), async (tx, stored) => {
    const [lesson, now] = [await runningLesson(tx, groupId), await readClock(tx)];
    if (lesson?.id !== id || lesson.endsAt <= now) return lessonIsOver();
    const drafts = make({ ...stored, lesson, people: await peopleOf(tx, stored), now }, await tableIds(id, tx));
    await insertGames(tx, drafts);
    return ok(drafts);
  });
  if (!added.ok) return added;
  announceTables(added.value);
  return ok(null);
}

/**
 * Anyone at a finished table starts its next game, for the same tablets and with the next player first. A pupil
 * who shares one of those tablets, but has a seat at another table, stays there.
 */
export async function playAgain(viewer: Viewer, { gameId }: GameInput): Promise<Result> {
  const found = await readStoredGame({ viewer }, gameId);
  if (!found.ok) return found;
  const last = found.value;
  const { lessonId, groupId, tableNumber } = last.game;
  if (!lessonId || !groupId || !tableNumber) return fail("wrong_moment", "groupFailures.notATable");
  if (!isOver(last.game)) return fail("wrong_moment", "groupFailures.stillPlaying");
  const allowed = await checkLimit("create-game", viewer.id);
  if (!allowed.ok) return allowed;
  const rotated = [...last.seats.slice(1), ...last.seats.slice(0, 1)];
  const tablets = [...new Set(rotated.flatMap(({ userId }) => userId ?? []))];
  const elsewhere = await db()
    .select({ id: seats.groupMemberId })
    .from(seats)
    .where(and(inArray(seats.gameId, await tableIds(lessonId)), ne(seats.gameId, gameId), isNull(seats.resignedAt)));
  return addTables({ id: lessonId, groupId }, (sitting, tables) => {
    const free = sitting.members.filter((pupil) => !elsewhere.some(({ id }) => id === pupil.id));
    const players = tablets.flatMap((tablet) => free.filter(({ userId }) => userId === tablet));
    // Someone else at the table may have pressed first.
    if (!tables.includes(gameId) || players.length === 0) return [];
    const draft = draftTable({ ...sitting, deck: last.deck }, tableNumber, players);
    for (const seat of draft.seats) {
      const earlier = last.seats.find(({ groupMemberId }) => groupMemberId === seat.groupMemberId);
      seat.earlierWins = earlier ? winsOf(last, earlier) : 0;
    }
    return [draft];
  });
}
