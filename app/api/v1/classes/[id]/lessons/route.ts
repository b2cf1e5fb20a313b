import { lessonReply } from "@/app/api/v1/classes/replies";
import { classesApi } from "@/lib/contracts/api/classes";
import { startLesson } from "@/lib/server/classes/start-lesson";
import { route } from "@/lib/web/route";

export const POST = route(classesApi.startLesson, async ({ viewer, params, body }) => {
  const started = await startLesson(viewer, { ...body, classId: params.id });
  return started.ok ? lessonReply(viewer, started.value.id) : started;
});
