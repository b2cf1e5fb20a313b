import { classesApi } from "@/lib/contracts/api/classes";
import { lessonReply } from "@/lib/web/class-replies";
import { route } from "@/lib/web/route";

export const GET = route(classesApi.readLesson, ({ viewer, params }) => lessonReply(viewer, params.id));
