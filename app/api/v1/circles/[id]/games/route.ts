import { circlesApi } from "@/lib/contracts/api/circles";
import { playTogether } from "@/lib/server/circles/games";
import { readPastGames } from "@/lib/server/circles/read";
import { route } from "@/lib/web/route";

export const GET = route(circlesApi.games, ({ viewer, params, query }) =>
  readPastGames(viewer, { ...query, circleId: params.id }),
);

export const POST = route(circlesApi.play, ({ viewer, params, body }) =>
  playTogether(viewer, { ...body, circleId: params.id }),
);
