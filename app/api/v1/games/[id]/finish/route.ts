import { gamesApi } from "@/lib/contracts/api/games";
import { finishNow } from "@/lib/server/games/timekeeping";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.finish, ({ viewer, params }) => finishNow(viewer, { gameId: params.id }));
