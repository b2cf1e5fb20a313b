import { accountsApi } from "@/lib/contracts/api/accounts";
import { mapResult } from "@/lib/contracts/result";
import { exportAccount } from "@/lib/server/accounts/export";
import { downloadResponse } from "@/lib/web/reply";
import { route } from "@/lib/web/route";

function streamOf(pieces: AsyncGenerator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const piece = await pieces.next();
      if (piece.done) controller.close();
      else controller.enqueue(Buffer.from(piece.value));
    },
  });
}

export const GET = route(accountsApi.exportMe, async ({ viewer }) =>
  mapResult(await exportAccount(viewer), (pieces) =>
    downloadResponse(streamOf(pieces), "snakes-and-ladders-account.json"),
  ),
);
