import { gamesApi } from "@/lib/contracts/api/games";
import { rollSeat } from "@/lib/server/games/rolls";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.roll, ({ viewer, params, body }) =>
  rollSeat(viewer, { ...body, gameId: params.id }),
);
