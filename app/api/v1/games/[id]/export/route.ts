import { gamesApi } from "@/lib/contracts/api/games";
import { mapResult } from "@/lib/contracts/result";
import { exportGame } from "@/lib/server/games/export";
import { downloadResponse, streamOf } from "@/lib/web/reply";
import { route } from "@/lib/web/route";

export const GET = route(gamesApi.export, async ({ viewer, params, query }) =>
  mapResult(await exportGame({ viewer, watch: query.watch }, params.id), (pieces) =>
    downloadResponse(streamOf(pieces), `snakes-and-ladders-${params.id.slice(0, 8)}.json`),
  ),
);
