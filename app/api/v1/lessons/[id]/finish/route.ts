import { classesApi } from "@/lib/contracts/api/classes";
import { finishLesson } from "@/lib/server/classes/lessons";
import { lessonReply } from "@/lib/web/class-replies";
import { route } from "@/lib/web/route";

export const POST = route(classesApi.finishLesson, async ({ viewer, params }) =>
  lessonReply(viewer, params.id, await finishLesson(viewer, { lessonId: params.id })),
);
