import { circleReply } from "@/app/api/v1/circles/replies";
import { circlesApi } from "@/lib/contracts/api/circles";
import { handOverPlace } from "@/lib/server/top/merging";
import { route } from "@/lib/web/route";

export const POST = route(circlesApi.handOver, async ({ viewer, params: { id, memberId }, body }) =>
  circleReply(viewer, id, await handOverPlace(viewer, { ...body, circleId: id, memberId })),
);
