import { classReply } from "@/app/api/v1/classes/replies";
import { classesApi } from "@/lib/contracts/api/classes";
import { freeNames } from "@/lib/server/classes/classes";
import { route } from "@/lib/web/route";

export const POST = route(classesApi.freeNames, async ({ viewer, params, body }) =>
  classReply(viewer, params.id, await freeNames(viewer, { ...body, classId: params.id })),
);
