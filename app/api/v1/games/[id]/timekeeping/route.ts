import { gamesApi } from "@/lib/contracts/api/games";
import { setTimekeeping } from "@/lib/server/games/timekeeping";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.timekeeping, ({ viewer, params, body }) =>
  setTimekeeping(viewer, { ...body, gameId: params.id }),
);
