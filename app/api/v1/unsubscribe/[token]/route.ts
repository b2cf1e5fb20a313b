import { notificationsApi } from "@/lib/contracts/api/notifications";
import { unsubscribe } from "@/lib/server/notifications/unsubscribe";
import { route } from "@/lib/web/route";

export const POST = route(notificationsApi.unsubscribe, ({ params }) => unsubscribe(params));
