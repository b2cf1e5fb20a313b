import { circlesApi } from "@/lib/contracts/api/circles";
import { postToCircle, readChat } from "@/lib/server/chat/messages";
import { route } from "@/lib/web/route";

export const GET = route(circlesApi.messages, ({ viewer, params }) => readChat(viewer, { circleId: params.id }));

export const POST = route(circlesApi.say, ({ viewer, params, body }) =>
  postToCircle(viewer, { ...body, circleId: params.id }),
);
