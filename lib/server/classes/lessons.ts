import { and, eq, isNull, lte, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { readClock } from "@/db/clock";
import { databaseNow } from "@/db/columns";
import { groups, lessons } from "@/db/schema/groups";
import type { Lesson, LessonInput } from "@/lib/contracts/classes";
import { CLASS_SUBJECT } from "@/lib/contracts/groups";
import { isUuid } from "@/lib/contracts/ids";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { pauseClock, resumeClock, setSeatAway } from "@/lib/server/games/clock";
import { loadGames } from "@/lib/server/games/load";
import { cutShort } from "@/lib/server/games/play";
import { unlessPlaying } from "@/lib/server/games/refusals";
import type { Draft } from "@/lib/server/games/stored-game";
import { gameView } from "@/lib/server/games/view";
import { changeGames } from "@/lib/server/groups/seats";
import { changeGroup } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";
import { rememberUntil } from "./start-lesson";
import { asTeacher, classKey, type LessonRow, runningLesson, tableIds, tabletsOf } from "./stored-class";
import { lessonIsOver } from "./tables";

// A lesson under way. Its own row changes first, so that a table which starts meanwhile is not missed.

export async function findLesson(viewer: Viewer, lessonId: string): Promise<Result<LessonRow>> {
  const [found] = isUuid(lessonId)
    ? await db()
        .select({ lesson: lessons })
        .from(lessons)
        .innerJoin(groups, eq(groups.id, lessons.groupId))
        .where(and(eq(lessons.id, lessonId), eq(groups.ownerId, viewer.id)))
    : [];
  return found ? ok(found.lesson) : fail("not_found", "groupFailures.noSuchLesson");
}

export async function readLesson(viewer: Viewer, { lessonId }: LessonInput): Promise<Result<Lesson>> {
  const allowed = await checkLimit("read-lesson", viewer.id);
  const found = allowed.ok ? await findLesson(viewer, lessonId) : allowed;
  if (!found.ok) return found;
  const { id, groupId, settings, startedAt, endsAt, pausedAt, endedAt } = found.value;
  const ids = await tableIds(id);
  const loaded = await loadGames(ids);
  return ok({
    id,
    classId: groupId,
    settings,
    startedAt: startedAt.toISOString(),
    endsAt: settings.minutes === null ? null : endsAt.toISOString(),
    endedAt: endedAt?.toISOString() ?? null,
    paused: pausedAt !== null,
    tables: ids.flatMap((gameId) => loaded.get(gameId) ?? []).map((table) => gameView(table)),
  });
}

function changeTables(ids: string[], edit: (draft: Draft) => void): Promise<void> {
  return changeGames(ids, (draft) => {
    const refusal = unlessPlaying(draft.game);
    if (!refusal) edit(draft);
    return refusal;
  });
}

/** Those who missed their turns were listening to the teacher, so they are back too. */
function resumeTable(draft: Draft): void {
  for (const seat of draft.seats) setSeatAway(draft, seat, false);
  resumeClock(draft);
}

/** Pauses or resumes every table. The end time stands, as the bell does. */
export async function pauseLesson(
  viewer: Viewer,
  { lessonId, paused }: LessonInput & { paused: boolean },
): Promise<Result> {
  const found = await findLesson(viewer, lessonId);
  if (!found.ok) return found;
  return asTeacher(viewer, found.value.groupId, async ({ group }) => {
    const tables = await changeGroup(group, async (tx) => {
      if ((await runningLesson(tx, group.id))?.id !== lessonId) return lessonIsOver();
      await tx
        .update(lessons)
        .set({ pausedAt: paused ? databaseNow : null })
        .where(eq(lessons.id, lessonId));
      return ok(await tableIds(lessonId, tx));
    });
    if (!tables.ok) return tables;
    await changeTables(tables.value, paused ? (draft) => pauseClock(draft, "host") : resumeTable);
    return ok(null);
  });
}

/** Its time is up before anything else is done, so that the worker finishes what a server that dies has begun. */
async function closeLesson({ id, groupId }: LessonRow, by: "host" | "time"): Promise<void> {
  const open = and(eq(lessons.id, id), isNull(lessons.endedAt));
  await changeGroup(classKey(groupId), async (tx) => {
    await tx
      .update(lessons)
      .set({ endsAt: sql`least(${lessons.endsAt}, ${databaseNow})` })
      .where(open);
    return ok(null);
  });
  await changeTables(await tableIds(id), (draft) => cutShort(draft, by));
  const told = await changeGroup(classKey(groupId), async (tx, stored) => {
    const now = await readClock(tx);
    const closed = await tx
      .update(lessons)
      .set({ endedAt: now, pausedAt: null })
      .where(open)
      .returning({ id: lessons.id });
    if (closed.length > 0) await rememberUntil(tx, groupId, now);
    return ok([stored.group.ownerId, ...tabletsOf(stored)]);
  });
  if (told.ok) publishChange(told.value, CLASS_SUBJECT);
}

/** Finishes every table, with places by square. Doing it twice is harmless. */
export async function finishLesson(viewer: Viewer, { lessonId }: LessonInput): Promise<Result> {
  const found = await findLesson(viewer, lessonId);
  if (!found.ok) return found;
  const lesson = found.value;
  return asTeacher(viewer, lesson.groupId, async () => {
    if (!lesson.endedAt) await closeLesson(lesson, "host");
    return ok(null);
  });
}

export async function finishDueLessons(): Promise<void> {
  const due = await db()
    .select()
    .from(lessons)
    .where(and(isNull(lessons.endedAt), lte(lessons.endsAt, databaseNow)));
  for (const lesson of due) await closeLesson(lesson, "time");
}
