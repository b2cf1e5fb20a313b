import { openApiDocument } from "@/lib/contracts/api/openapi";
import { platformApi } from "@/lib/contracts/api/platform";
import { ok } from "@/lib/contracts/result";
import { type RouteHandler, route } from "@/lib/web/route";

let document: Record<string, unknown> | undefined;

export const GET: RouteHandler = route(platformApi.openApi, async () => {
  document ??= openApiDocument();
  return ok(document);
});
