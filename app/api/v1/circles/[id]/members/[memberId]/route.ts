import { circleReply } from "@/app/api/v1/circles/replies";
import { circlesApi } from "@/lib/contracts/api/circles";
import { changeMember, removeFromCircle } from "@/lib/server/circles/members";
import { route } from "@/lib/web/route";

export const PATCH = route(circlesApi.changeMember, async ({ viewer, params, body }) =>
  circleReply(
    viewer,
    params.id,
    await changeMember(viewer, { ...body, circleId: params.id, memberId: params.memberId }),
  ),
);

export const DELETE = route(circlesApi.removeMember, ({ viewer, params }) =>
  removeFromCircle(viewer, { circleId: params.id, memberId: params.memberId }),
);
