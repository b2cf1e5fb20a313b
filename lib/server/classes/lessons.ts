import { and, eq, lte, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { readClock } from "@/db/clock";
import { databaseNow } from "@/db/columns";
import { lessons } from "@/db/schema/classes";
import type { Lesson, LessonInput } from "@/lib/contracts/classes";
import { CLASS_SUBJECT } from "@/lib/contracts/groups";
import { ok, type Result } from "@/lib/contracts/result";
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
import { type FollowUp, recordFollowUp } from "@/lib/server/platform/follow-ups";
import { rememberUntil } from "./start-lesson";
import {
  asTeacher,
  classKey,
  findLesson,
  isUnderWay,
  type LessonRow,
  runningLesson,
  tableIds,
  tabletsOf,
} from "./stored-class";
import { lessonIsOver } from "./tables";

// A lesson under way. Its own row changes first, so that a table which starts meanwhile is not missed.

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

async function changeTables(lessonId: string, edit: (draft: Draft) => unknown): Promise<void> {
  await changeGames(await tableIds(lessonId), async (draft) => {
    const refusal = unlessPlaying(draft.game);
    if (!refusal) await edit(draft);
    return refusal;
  });
}

/** Those who missed their turns were listening to the teacher, so they are back too. */
function resumeTable(draft: Draft): void {
  for (const seat of draft.seats) setSeatAway(draft, seat, false);
  resumeClock(draft);
}

/** The lesson is read for each table, so that of a pause and a resume that overlap, the later one wins everywhere. */
export const pauseTables: FollowUp<LessonInput> = {
  kind: "pause-tables",
  run: ({ lessonId }) =>
    changeTables(lessonId, async (draft) => {
      const [lesson] = await db().select({ pausedAt: lessons.pausedAt }).from(lessons).where(eq(lessons.id, lessonId));
      if (lesson?.pausedAt) pauseClock(draft, "host");
      else resumeTable(draft);
    }),
};

/** Pauses or resumes every table. The end time stands, as the bell does. */
export async function pauseLesson(
  viewer: Viewer,
  { lessonId, paused }: LessonInput & { paused: boolean },
): Promise<Result> {
  const found = await findLesson(viewer, lessonId);
  if (!found.ok) return found;
  return asTeacher(viewer, found.value.groupId, ({ group }) =>
    changeGroup(group, async (tx) => {
      if ((await runningLesson(tx, group.id))?.id !== lessonId) return lessonIsOver();
      await tx
        .update(lessons)
        .set({ pausedAt: paused ? databaseNow : null })
        .where(eq(lessons.id, lessonId));
      await recordFollowUp(tx, pauseTables, { lessonId });
      return ok(null);
    }),
  );
}

export const finishTables: FollowUp<LessonInput & { by: "host" | "time" }> = {
  kind: "finish-tables",
  run: ({ lessonId, by }) => changeTables(lessonId, (draft) => cutShort(draft, by)),
};

async function closeLesson({ id, groupId }: LessonRow, by: "host" | "time"): Promise<void> {
  const told = await changeGroup(classKey(groupId), async (tx, stored) => {
    if ((await runningLesson(tx, groupId))?.id !== id) return lessonIsOver();
    const now = await readClock(tx);
    await tx
      .update(lessons)
      .set({ endsAt: sql`least(${lessons.endsAt}, ${databaseNow})`, endedAt: now, pausedAt: null })
      .where(eq(lessons.id, id));
    await rememberUntil(tx, groupId, now);
    await recordFollowUp(tx, finishTables, { lessonId: id, by });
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

/** The worker's job: ends the lessons whose time is up. */
export async function finishDueLessons(): Promise<void> {
  const due = await db()
    .select()
    .from(lessons)
    .where(and(isUnderWay, lte(lessons.endsAt, databaseNow)));
  for (const lesson of due) await closeLesson(lesson, "time");
}
