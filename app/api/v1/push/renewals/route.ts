import { notificationsApi } from "@/lib/contracts/api/notifications";
import { renewSubscription } from "@/lib/server/notifications/subscriptions";
import { route } from "@/lib/web/route";
import { addressOf } from "@/lib/web/visitor";

export const POST = route(notificationsApi.renewPush, ({ request, body }) =>
  renewSubscription(addressOf(request.headers), body),
);
