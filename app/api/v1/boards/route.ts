import { boardsApi } from "@/lib/contracts/api/boards";
import { mapResult, ok } from "@/lib/contracts/result";
import { saveBoard } from "@/lib/server/boards/edit";
import { listMyBoards } from "@/lib/server/boards/find";
import { route } from "@/lib/web/route";

export const GET = route(boardsApi.list, async ({ viewer }) => ok({ boards: await listMyBoards(viewer) }));

export const POST = route(boardsApi.create, async ({ viewer, body }) =>
  mapResult(await saveBoard(viewer, body), (board) => ({ board })),
);
