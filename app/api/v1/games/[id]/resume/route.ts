import { gamesApi } from "@/lib/contracts/api/games";
import { resumeGame } from "@/lib/server/games/pausing";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.resume, ({ viewer, params }) => resumeGame(viewer, { gameId: params.id }));
