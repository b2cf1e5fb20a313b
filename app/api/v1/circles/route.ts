import { circlesApi } from "@/lib/contracts/api/circles";
import { ok } from "@/lib/contracts/result";
import { createCircle } from "@/lib/server/circles/create";
import { listCircles } from "@/lib/server/circles/read";
import { route } from "@/lib/web/route";
import { circleReply } from "./replies";

export const GET = route(circlesApi.list, async ({ viewer }) => ok({ circles: await listCircles(viewer) }));

export const POST = route(circlesApi.create, async ({ viewer, body }) => {
  const made = await createCircle(viewer, body);
  return made.ok ? circleReply(viewer, made.value.id) : made;
});
