import { circleReply } from "@/app/api/v1/circles/replies";
import { circlesApi } from "@/lib/contracts/api/circles";
import { joinCircle } from "@/lib/server/circles/members";
import { route } from "@/lib/web/route";

export const POST = route(circlesApi.join, async ({ viewer, params }) => {
  const joined = await joinCircle(viewer, params);
  return joined.ok ? circleReply(viewer, joined.value.id) : joined;
});
