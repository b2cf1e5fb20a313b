import { notificationsApi } from "@/lib/contracts/api/notifications";
import { ok } from "@/lib/contracts/result";
import { unsubscribe } from "@/lib/server/notifications/unsubscribe";
import { route } from "@/lib/web/route";

export const POST = route(notificationsApi.unsubscribe, ({ params }) => unsubscribe(params));

/** Changes nothing, because mail scanners open every link. */
export const GET = route(notificationsApi.unsubscribePage, async ({ params }) => {
  const location = `/unsubscribe/${encodeURIComponent(params.token)}`;
  return ok(new Response(null, { status: notificationsApi.unsubscribePage.status, headers: { location } }));
});
