import { gamesApi } from "@/lib/contracts/api/games";
import { createGame } from "@/lib/server/games/create";
import { listGames } from "@/lib/server/games/list";
import { route } from "@/lib/web/route";

export const GET = route(gamesApi.list, ({ viewer, query }) => listGames(viewer, query));
export const POST = route(gamesApi.create, ({ viewer, body }) => createGame(viewer, body));
