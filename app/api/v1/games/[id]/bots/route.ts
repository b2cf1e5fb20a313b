import { hostingApi } from "@/lib/contracts/api/hosting";
import { addBot } from "@/lib/server/games/seats";
import { route } from "@/lib/web/route";

export const POST = route(hostingApi.addBot, ({ viewer, params, body }) =>
  addBot(viewer, { ...body, gameId: params.id }),
);
