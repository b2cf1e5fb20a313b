import { classReply } from "@/app/api/v1/classes/replies";
import { classesApi } from "@/lib/contracts/api/classes";
import { changeCode } from "@/lib/server/classes/classes";
import { route } from "@/lib/web/route";

export const POST = route(classesApi.changeCode, async ({ viewer, params }) =>
  classReply(viewer, params.id, await changeCode(viewer, { classId: params.id })),
);
