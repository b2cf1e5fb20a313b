import { accountsApi } from "@/lib/contracts/api/accounts";
import { mapResult } from "@/lib/contracts/result";
import { exportAccount } from "@/lib/server/top/export";
import { downloadResponse, streamOf } from "@/lib/web/reply";
import { route } from "@/lib/web/route";

export const GET = route(accountsApi.exportMe, async ({ viewer }) =>
  mapResult(await exportAccount(viewer), (pieces) =>
    downloadResponse(streamOf(pieces), "snakes-and-ladders-account.json"),
  ),
);
