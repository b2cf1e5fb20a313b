import { friendsApi } from "@/lib/contracts/api/friends";
import { blockPerson } from "@/lib/server/top/blocks";
import { route } from "@/lib/web/route";

export const POST = route(friendsApi.block, ({ viewer, body }) => blockPerson(viewer, body));
