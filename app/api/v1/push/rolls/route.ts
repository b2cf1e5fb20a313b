import { gamesApi } from "@/lib/contracts/api/games";
import { rollFromAlert } from "@/lib/server/notifications/roll-button";
import { apiViewer } from "@/lib/web/credentials";
import { route } from "@/lib/web/route";

export const POST = route(gamesApi.rollFromAlert, async ({ request, body }) => {
  // The cookie only says who it is, as for a read. The ticket, which no other site can know, allows the change.
  const viewer = await apiViewer({ method: "GET", authorization: null, cookie: request.headers.get("cookie") });
  return rollFromAlert(viewer, body);
});
