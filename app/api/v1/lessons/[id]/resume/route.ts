import { lessonReply } from "@/app/api/v1/classes/replies";
import { classesApi } from "@/lib/contracts/api/classes";
import { pauseLesson } from "@/lib/server/classes/lessons";
import { route } from "@/lib/web/route";

export const POST = route(classesApi.resumeLesson, async ({ viewer, params }) =>
  lessonReply(viewer, params.id, await pauseLesson(viewer, { lessonId: params.id, paused: false })),
);
