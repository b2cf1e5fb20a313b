import { gamesApi } from "@/lib/contracts/api/games";
import { pauseGame } from "@/lib/server/games/pausing";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.pause, ({ viewer, params }) => pauseGame(viewer, { gameId: params.id }));
