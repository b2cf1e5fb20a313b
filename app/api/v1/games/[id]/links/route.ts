import { hostingApi } from "@/lib/contracts/api/hosting";
import { mapResult } from "@/lib/contracts/result";
import { readLinks, setLink } from "@/lib/server/games/links";
import { route } from "@/lib/web/route";

export const GET = route(hostingApi.links, async ({ viewer, params }) =>
  mapResult(await readLinks(viewer, { gameId: params.id }), (links) => ({ links })),
);

export const POST = route(hostingApi.setLink, async ({ viewer, params, body }) =>
  mapResult(await setLink(viewer, { ...body, gameId: params.id }), (links) => ({ links })),
);
