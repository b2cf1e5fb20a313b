import { and, desc, eq, inArray, isNull, not } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { secondsFromNow } from "@/db/columns";
import { lessons } from "@/db/schema/classes";
import { games } from "@/db/schema/games";
import { groups } from "@/db/schema/groups";
import { CLASS_SUBJECT, type LessonKind, lessonLimits } from "@/lib/contracts/groups";
import { isUuid } from "@/lib/contracts/ids";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type GroupKey, loadGroup, type StoredGroup } from "@/lib/server/groups/stored-group";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { publishChange } from "@/lib/server/platform/broadcast";

// A class is a group whose owner is its teacher, and whose members are all names. A tablet is the user who holds one.

export type LessonRow = typeof lessons.$inferSelect;

/** A class has one lesson under way at most, whatever homework it has. */
export const isUnderWay = and(eq(lessons.kind, "lesson"), isNull(lessons.endedAt));

export function classKey(id: string): GroupKey {
  return { id, kind: "class" };
}

/** The same for a class that doesn't exist and for another teacher's. */
function noSuchClass(): Failure {
  return fail("not_found", "groupFailures.noSuchClass");
}

export async function findClass(viewer: Viewer, classId: string): Promise<Result<StoredGroup>> {
  const stored = await loadGroup(classKey(classId));
  return stored?.group.ownerId === viewer.id ? ok(stored) : noSuchClass();
}

/** One of the viewer's own lessons. Homework is found only if `kinds` asks for it. */
export async function findLesson(
  viewer: Viewer,
  lessonId: string,
  kinds: readonly LessonKind[] = ["lesson"],
): Promise<Result<LessonRow>> {
  const [found] = isUuid(lessonId)
    ? await db()
        .select({ lesson: lessons })
        .from(lessons)
        .innerJoin(groups, eq(groups.id, lessons.groupId))
        .where(
          and(
            eq(lessons.id, lessonId),
            inArray(lessons.kind, kinds),
            eq(groups.ownerId, viewer.id),
            not(groups.deleting),
          ),
        )
    : [];
  return found ? ok(found.lesson) : fail("not_found", "groupFailures.noSuchLesson");
}

export function tabletsOf({ members }: StoredGroup): string[] {
  return [...new Set(members.flatMap(({ userId }) => userId ?? []))];
}

/** A change that only the teacher may make. Their other screens, such as the projector, hear of it. */
export async function asTeacher<Value>(
  viewer: Viewer,
  classId: string,
  change: (stored: StoredGroup) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const allowed = await checkLimit("class-change", viewer.id);
  const stored = allowed.ok ? await findClass(viewer, classId) : allowed;
  const result = stored.ok ? await change(stored.value) : stored;
  if (result.ok) publishChange([viewer.id], CLASS_SUBJECT);
  return result;
}

/** Lets whoever has the code see and tap the names for some hours, unless the teacher has locked the class. */
export async function openList(database: Database, classId: string): Promise<void> {
  await database
    .update(groups)
    .set({ openUntil: secondsFromNow(lessonLimits.openSeconds) })
    .where(and(eq(groups.id, classId), eq(groups.locked, false)));
}

export async function runningLesson(database: Database, classId: string): Promise<LessonRow | undefined> {
  const [lesson] = await database
    .select()
    .from(lessons)
    .where(and(eq(lessons.groupId, classId), isUnderWay));
  return lesson;
}

/** The id of each table's latest game, in the tables' order. */
export async function tableIds(lessonId: string, database: Database = db()): Promise<string[]> {
  const rows = await database
    .selectDistinctOn([games.tableNumber], { id: games.id })
    .from(games)
    .where(eq(games.lessonId, lessonId))
    .orderBy(games.tableNumber, desc(games.ordinal));
  return rows.map(({ id }) => id);
}
