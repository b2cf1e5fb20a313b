import { friendsApi } from "@/lib/contracts/api/friends";
import { mapResult, ok } from "@/lib/contracts/result";
import { requestFriend } from "@/lib/server/friends/friendships";
import { listBlocked, listFriends } from "@/lib/server/friends/list";
import { route } from "@/lib/web/route";

export const GET = route(friendsApi.list, async ({ viewer }) =>
  ok({ ...(await listFriends(viewer)), blocked: await listBlocked(viewer) }),
);

export const POST = route(friendsApi.request, async ({ viewer, body }) =>
  mapResult(await requestFriend(viewer, body), (status) => ({ status })),
);
