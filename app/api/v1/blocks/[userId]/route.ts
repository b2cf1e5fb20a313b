import { byUserId, friendsApi } from "@/lib/contracts/api/friends";
import { unblockPerson } from "@/lib/server/top/blocks";
import { route, withChecked } from "@/lib/web/route";

export const DELETE = route(friendsApi.unblock, ({ viewer, params }) =>
  withChecked(byUserId, params, (who) => unblockPerson(viewer, who)),
);
