import { circlesApi } from "@/lib/contracts/api/circles";
import { readWebhook, setWebhook } from "@/lib/server/circles/webhook";
import { route } from "@/lib/web/route";

export const GET = route(circlesApi.webhook, ({ viewer, params }) => readWebhook(viewer, { circleId: params.id }));

export const PUT = route(circlesApi.setWebhook, ({ viewer, params, body }) =>
  setWebhook(viewer, { ...body, circleId: params.id }),
);
