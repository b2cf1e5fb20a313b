import { circlesApi } from "@/lib/contracts/api/circles";
import { addChild } from "@/lib/server/circles/members";
import { circleReply } from "@/lib/web/circle-reply";
import { route } from "@/lib/web/route";

export const POST = route(circlesApi.addChild, async ({ viewer, params, body }) =>
  circleReply(viewer, params.id, await addChild(viewer, { ...body, circleId: params.id })),
);
