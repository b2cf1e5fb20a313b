import { hostingApi } from "@/lib/contracts/api/hosting";
import { removePlayer } from "@/lib/server/games/leaving";
import { route } from "@/lib/web/route";

export const DELETE = route(hostingApi.removeSeat, ({ viewer, params }) =>
  removePlayer(viewer, { gameId: params.id, seatId: params.seatId }),
);
