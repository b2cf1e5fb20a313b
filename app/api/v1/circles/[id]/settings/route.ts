import { circleReply } from "@/app/api/v1/circles/replies";
import { circlesApi } from "@/lib/contracts/api/circles";
import { setCircleSettings } from "@/lib/server/circles/settings";
import { route } from "@/lib/web/route";

export const PUT = route(circlesApi.settings, async ({ viewer, params, body }) =>
  circleReply(viewer, params.id, await setCircleSettings(viewer, { ...body, circleId: params.id })),
);
