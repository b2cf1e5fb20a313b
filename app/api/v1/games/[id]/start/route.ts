import { gamesApi } from "@/lib/contracts/api/games";
import { startGame } from "@/lib/server/games/start";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.start, ({ viewer, params, body }) =>
  startGame(viewer, { ...body, gameId: params.id }),
);
