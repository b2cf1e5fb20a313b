import { gamesApi } from "@/lib/contracts/api/games";
import { chooseDie } from "@/lib/server/games/rolls";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.choose, ({ viewer, params, body }) =>
  chooseDie(viewer, { ...body, gameId: params.id }),
);
