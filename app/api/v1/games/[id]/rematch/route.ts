import { hostingApi } from "@/lib/contracts/api/hosting";
import { offerRematch } from "@/lib/server/games/rematch";
import { route } from "@/lib/web/route";

export const POST = route(hostingApi.rematch, ({ viewer, params }) => offerRematch(viewer, { gameId: params.id }));
