import { lessonReply } from "@/app/api/v1/classes/replies";
import { classesApi } from "@/lib/contracts/api/classes";
import { finishLesson } from "@/lib/server/classes/lessons";
import { route } from "@/lib/web/route";

export const POST = route(classesApi.finishLesson, async ({ viewer, params }) =>
  lessonReply(viewer, params.id, await finishLesson(viewer, { lessonId: params.id })),
);
