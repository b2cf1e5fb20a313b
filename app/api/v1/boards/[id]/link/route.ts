import { boardsApi } from "@/lib/contracts/api/boards";
import { boardIdInput } from "@/lib/contracts/boards";
import { shareBoard } from "@/lib/server/boards/edit";
import { route, withChecked } from "@/lib/web/route";

export const POST = route(boardsApi.share, ({ viewer, params, body }) =>
  withChecked(boardIdInput, params, ({ id }) => shareBoard(viewer, { ...body, id })),
);
