import { gamesApi } from "@/lib/contracts/api/games";
import { createGame } from "@/lib/server/games/create";
import { searchGames } from "@/lib/server/replays/search";
import { route } from "@/lib/web/route";

export const GET = route(gamesApi.list, ({ viewer, query }) => searchGames(viewer, query));
export const POST = route(gamesApi.create, ({ viewer, body }) => createGame(viewer, body));
