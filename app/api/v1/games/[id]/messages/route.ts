import { gamesApi } from "@/lib/contracts/api/games";
import { hostingApi } from "@/lib/contracts/api/hosting";
import { postMessage, readChat } from "@/lib/server/chat/messages";
import { route } from "@/lib/web/route";

export const GET = route(gamesApi.messages, ({ viewer, params }) => readChat(viewer, { gameId: params.id }));

export const POST = route(hostingApi.say, ({ viewer, params, body }) =>
  postMessage(viewer, { ...body, gameId: params.id }),
);
