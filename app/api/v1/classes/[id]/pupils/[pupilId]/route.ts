import { classReply } from "@/app/api/v1/classes/replies";
import { classesApi } from "@/lib/contracts/api/classes";
import { removePupil, renamePupil } from "@/lib/server/classes/classes";
import { route } from "@/lib/web/route";

export const PATCH = route(classesApi.renamePupil, async ({ viewer, params, body }) =>
  classReply(viewer, params.id, await renamePupil(viewer, { ...body, classId: params.id, pupilId: params.pupilId })),
);

export const DELETE = route(classesApi.removePupil, ({ viewer, params }) =>
  removePupil(viewer, { classId: params.id, pupilId: params.pupilId }),
);
