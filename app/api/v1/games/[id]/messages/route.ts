import { gamesApi } from "@/lib/contracts/api/games";
import { readMessages } from "@/lib/server/games/chat";
import { route } from "@/lib/web/route";

export const GET = route(gamesApi.messages, ({ viewer, params }) => readMessages(viewer, params.id));
