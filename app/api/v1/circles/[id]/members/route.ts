import { circleReply } from "@/app/api/v1/circles/replies";
import { circlesApi } from "@/lib/contracts/api/circles";
import { addChild } from "@/lib/server/circles/members";
import { route } from "@/lib/web/route";

export const POST = route(circlesApi.addChild, async ({ viewer, params, body }) =>
  circleReply(viewer, params.id, await addChild(viewer, { ...body, circleId: params.id })),
);
