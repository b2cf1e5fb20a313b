import { byUserId, friendsApi } from "@/lib/contracts/api/friends";
import { dropRequest } from "@/lib/server/friends/friendships";
import { route, withChecked } from "@/lib/web/route";

export const DELETE = route(friendsApi.dropRequest, ({ viewer, params, query }) =>
  withChecked(byUserId, params, (who) => dropRequest(viewer, { ...who, ...query })),
);
