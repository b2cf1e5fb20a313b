import { circlesApi } from "@/lib/contracts/api/circles";
import { startSeason } from "@/lib/server/circles/seasons";
import { route } from "@/lib/web/route";

export const POST = route(circlesApi.startSeason, ({ viewer, params, body }) =>
  startSeason(viewer, { ...body, circleId: params.id }),
);
