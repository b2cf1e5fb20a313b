import { gamesApi } from "@/lib/contracts/api/games";
import { resignGame } from "@/lib/server/games/leaving";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.resign, ({ viewer, params, body }) =>
  resignGame(viewer, { ...body, gameId: params.id }),
);
