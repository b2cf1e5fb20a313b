import { hostingApi } from "@/lib/contracts/api/hosting";
import { playOn } from "@/lib/server/top/play-on";
import { route } from "@/lib/web/route";

export const POST = route(hostingApi.rematch, ({ viewer, params }) => playOn(viewer, { gameId: params.id }));
