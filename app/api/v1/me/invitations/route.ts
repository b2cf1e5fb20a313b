import { circlesApi } from "@/lib/contracts/api/circles";
import { ok } from "@/lib/contracts/result";
import { listInvitations } from "@/lib/server/circles/create";
import { route } from "@/lib/web/route";

export const GET = route(circlesApi.invitations, async ({ viewer }) =>
  ok({ circles: await listInvitations(viewer.id) }),
);
