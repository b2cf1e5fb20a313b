import { circlesApi } from "@/lib/contracts/api/circles";
import { readSeasons } from "@/lib/server/circles/read";
import { startSeason } from "@/lib/server/circles/seasons";
import { route } from "@/lib/web/route";

export const GET = route(circlesApi.seasons, ({ viewer, params, query }) =>
  readSeasons(viewer, { ...query, circleId: params.id }),
);

export const POST = route(circlesApi.startSeason, ({ viewer, params, body }) =>
  startSeason(viewer, { ...body, circleId: params.id }),
);
