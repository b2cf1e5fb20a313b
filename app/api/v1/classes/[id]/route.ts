import { classReply } from "@/app/api/v1/classes/replies";
import { classesApi } from "@/lib/contracts/api/classes";
import { changeClass, deleteClass } from "@/lib/server/classes/classes";
import { route } from "@/lib/web/route";

export const GET = route(classesApi.read, ({ viewer, params }) => classReply(viewer, params.id));

export const PATCH = route(classesApi.change, async ({ viewer, params, body }) =>
  classReply(viewer, params.id, await changeClass(viewer, { ...body, classId: params.id })),
);

export const DELETE = route(classesApi.delete, ({ viewer, params }) => deleteClass(viewer, { classId: params.id }));
