import { gamesApi } from "@/lib/contracts/api/games";
import { cancelGame } from "@/lib/server/games/leaving";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.cancel, ({ viewer, params }) => cancelGame(viewer, { gameId: params.id }));
