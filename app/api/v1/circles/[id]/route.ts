import { circleReply } from "@/app/api/v1/circles/replies";
import { circlesApi } from "@/lib/contracts/api/circles";
import { mapResult } from "@/lib/contracts/result";
import { readCircle } from "@/lib/server/circles/read";
import { deleteCircle, editCircle } from "@/lib/server/circles/settings";
import { route } from "@/lib/web/route";

export const GET = route(circlesApi.read, async ({ viewer, params, query }) =>
  mapResult(await readCircle(viewer, { ...query, circleId: params.id }), (circle) => ({ circle })),
);

export const PATCH = route(circlesApi.edit, async ({ viewer, params, body }) =>
  circleReply(viewer, params.id, await editCircle(viewer, { ...body, circleId: params.id })),
);

export const DELETE = route(circlesApi.delete, ({ viewer, params }) => deleteCircle(viewer, { circleId: params.id }));
