import { hostingApi } from "@/lib/contracts/api/hosting";
import { addLocalPlayer } from "@/lib/server/games/seats";
import { route } from "@/lib/web/route";

export const POST = route(hostingApi.addLocal, ({ viewer, params, body }) =>
  addLocalPlayer(viewer, { ...body, gameId: params.id }),
);
