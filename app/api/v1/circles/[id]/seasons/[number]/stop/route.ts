import { circleReply } from "@/app/api/v1/circles/replies";
import { circlesApi } from "@/lib/contracts/api/circles";
import { seasonInput } from "@/lib/contracts/circles";
import { stopSeason } from "@/lib/server/circles/seasons";
import { route, withChecked } from "@/lib/web/route";

export const POST = route(circlesApi.stopSeason, ({ viewer, params }) =>
  withChecked(seasonInput, { circleId: params.id, number: Number(params.number) }, async (season) =>
    circleReply(viewer, params.id, await stopSeason(viewer, season)),
  ),
);
