import { gamesApi } from "@/lib/contracts/api/games";
import { joinGame } from "@/lib/server/games/invitations";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.join, ({ viewer, params, body }) =>
  joinGame(viewer, { ...body, gameId: params.id }),
);
