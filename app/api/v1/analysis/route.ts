import { boardsApi } from "@/lib/contracts/api/boards";
import { analyseSetup } from "@/lib/server/odds/analysis";
import { type RouteHandler, route } from "@/lib/web/route";

export const POST: RouteHandler = route(boardsApi.analyse, ({ viewer, body }) => analyseSetup(viewer, body));
