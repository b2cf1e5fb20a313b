import { boardsApi } from "@/lib/contracts/api/boards";
import { boardIdInput } from "@/lib/contracts/boards";
import { mapResult } from "@/lib/contracts/result";
import { deleteBoard, saveBoard } from "@/lib/server/boards/edit";
import { viewBoard } from "@/lib/server/boards/find";
import { route, withChecked } from "@/lib/web/route";

export const GET = route(boardsApi.read, ({ viewer, params }) => viewBoard(viewer, params.id));

export const PUT = route(boardsApi.replace, ({ viewer, params, body }) =>
  withChecked(boardIdInput, params, async ({ id }) =>
    mapResult(await saveBoard(viewer, { ...body, id }), (board) => ({ board })),
  ),
);

export const DELETE = route(boardsApi.delete, ({ viewer, params }) =>
  withChecked(boardIdInput, params, (board) => deleteBoard(viewer, board)),
);
