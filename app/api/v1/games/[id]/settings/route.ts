import { hostingApi } from "@/lib/contracts/api/hosting";
import { changeSettings } from "@/lib/server/games/settings";
import { route } from "@/lib/web/route";

export const PUT = route(hostingApi.settings, ({ viewer, params, body }) =>
  changeSettings(viewer, { ...body, gameId: params.id }),
);
