import { hostingApi } from "@/lib/contracts/api/hosting";
import { setChat } from "@/lib/server/chat/messages";
import { route } from "@/lib/web/route";

export const PUT = route(hostingApi.setChat, ({ viewer, params, body }) =>
  setChat(viewer, { ...body, gameId: params.id }),
);
