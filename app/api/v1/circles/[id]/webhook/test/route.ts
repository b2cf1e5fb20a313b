import { circlesApi } from "@/lib/contracts/api/circles";
import { testWebhook } from "@/lib/server/circles/webhook";
import { route } from "@/lib/web/route";

export const POST = route(circlesApi.testWebhook, ({ viewer, params }) => testWebhook(viewer, { circleId: params.id }));
