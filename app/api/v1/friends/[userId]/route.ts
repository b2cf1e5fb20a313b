import { byUserId, friendsApi } from "@/lib/contracts/api/friends";
import { removeFriend } from "@/lib/server/friends/friendships";
import { route, withChecked } from "@/lib/web/route";

export const DELETE = route(friendsApi.remove, ({ viewer, params }) =>
  withChecked(byUserId, params, (who) => removeFriend(viewer, who)),
);
