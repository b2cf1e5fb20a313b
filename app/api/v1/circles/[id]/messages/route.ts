import { circlesApi } from "@/lib/contracts/api/circles";
import { readCircleMessages, sayInCircle } from "@/lib/server/circles/chat";
import { route } from "@/lib/web/route";

export const GET = route(circlesApi.messages, ({ viewer, params }) =>
  readCircleMessages(viewer, { circleId: params.id }),
);

export const POST = route(circlesApi.say, ({ viewer, params, body }) =>
  sayInCircle(viewer, { ...body, circleId: params.id }),
);
