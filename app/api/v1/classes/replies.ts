import type { Lesson, SchoolClass } from "@/lib/contracts/classes";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { readClass } from "@/lib/server/classes/classes";
import { readLesson } from "@/lib/server/classes/lessons";

// A change to a class or a lesson is answered with the whole of it, unless the change was refused.

export async function classReply(
  viewer: Viewer,
  classId: string,
  change: Result = ok(null),
): Promise<Result<{ class: SchoolClass }>> {
  return change.ok ? mapResult(await readClass(viewer, { classId }), (found) => ({ class: found })) : change;
}

export async function lessonReply(
  viewer: Viewer,
  lessonId: string,
  change: Result = ok(null),
): Promise<Result<{ lesson: Lesson }>> {
  return change.ok ? mapResult(await readLesson(viewer, { lessonId }), (lesson) => ({ lesson })) : change;
}
