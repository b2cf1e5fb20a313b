import { boardsApi } from "@/lib/contracts/api/boards";
import { readBoardFile } from "@/lib/server/boards/edit";
import { type RouteHandler, route } from "@/lib/web/route";

export const POST: RouteHandler = route(boardsApi.parse, ({ viewer, body }) => readBoardFile(viewer, body));
