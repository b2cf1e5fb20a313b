import { gamesApi } from "@/lib/contracts/api/games";
import { declineGame } from "@/lib/server/games/leaving";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.decline, ({ viewer, params }) => declineGame(viewer, { gameId: params.id }));
