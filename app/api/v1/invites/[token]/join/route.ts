import { hostingApi } from "@/lib/contracts/api/hosting";
import { joinByLink } from "@/lib/server/games/invite-link";
import { route } from "@/lib/web/route";

export const POST = route(hostingApi.joinByLink, ({ viewer, params, body }) =>
  joinByLink(viewer, { ...body, token: params.token }),
);
