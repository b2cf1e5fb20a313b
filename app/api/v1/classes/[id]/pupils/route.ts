import { classReply } from "@/app/api/v1/classes/replies";
import { classesApi } from "@/lib/contracts/api/classes";
import { addPupils } from "@/lib/server/classes/classes";
import { route } from "@/lib/web/route";

export const POST = route(classesApi.addPupils, async ({ viewer, params, body }) =>
  classReply(viewer, params.id, await addPupils(viewer, { ...body, classId: params.id })),
);
