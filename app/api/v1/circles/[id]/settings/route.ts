import { circlesApi } from "@/lib/contracts/api/circles";
import { setCircleSettings } from "@/lib/server/circles/settings";
import { circleReply } from "@/lib/web/circle-reply";
import { route } from "@/lib/web/route";

export const PUT = route(circlesApi.settings, async ({ viewer, params, body }) =>
  circleReply(viewer, params.id, await setCircleSettings(viewer, { ...body, circleId: params.id })),
);
