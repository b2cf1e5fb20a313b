import { gamesApi } from "@/lib/contracts/api/games";
import { hostingApi } from "@/lib/contracts/api/hosting";
import { postMessage, readMessages } from "@/lib/server/games/chat";
import { route } from "@/lib/web/route";

export const GET = route(gamesApi.messages, ({ viewer, params }) => readMessages(viewer, params.id));

export const POST = route(hostingApi.say, ({ viewer, params, body }) =>
  postMessage(viewer, { ...body, gameId: params.id }),
);
