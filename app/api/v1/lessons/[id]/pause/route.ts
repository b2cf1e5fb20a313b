import { classesApi } from "@/lib/contracts/api/classes";
import { pauseLesson } from "@/lib/server/classes/lessons";
import { lessonReply } from "@/lib/web/class-replies";
import { route } from "@/lib/web/route";

export const POST = route(classesApi.pauseLesson, async ({ viewer, params }) =>
  lessonReply(viewer, params.id, await pauseLesson(viewer, { lessonId: params.id, paused: true })),
);
