import { lessonReply } from "@/app/api/v1/classes/replies";
import { classesApi } from "@/lib/contracts/api/classes";
import { route } from "@/lib/web/route";

export const GET = route(classesApi.readLesson, ({ viewer, params }) => lessonReply(viewer, params.id));
