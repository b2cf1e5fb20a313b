import { classesApi } from "@/lib/contracts/api/classes";
import { ok } from "@/lib/contracts/result";
import { createClass, listClasses } from "@/lib/server/classes/classes";
import { route } from "@/lib/web/route";
import { classReply } from "./replies";

export const GET = route(classesApi.list, async ({ viewer }) => ok({ classes: await listClasses(viewer) }));

export const POST = route(classesApi.create, async ({ viewer, body }) => {
  const created = await createClass(viewer, body);
  return created.ok ? classReply(viewer, created.value.id) : created;
});
