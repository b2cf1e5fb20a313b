import { gamesApi } from "@/lib/contracts/api/games";
import { readMoves } from "@/lib/server/games/moves";
import { route } from "@/lib/web/route";

export const GET = route(gamesApi.moves, ({ viewer, params, query }) =>
  readMoves({ viewer, watch: query.watch }, params.id, query.after),
);
