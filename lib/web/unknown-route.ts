import type { IncomingMessage, ServerResponse } from "node:http";
import { endpoints } from "@/lib/contracts/api/registry";
import type { Problem } from "@/lib/contracts/errors";
import { problemReply } from "./reply";

const routes = endpoints.map(({ method, path }) => ({
  method,
  pattern: new RegExp(`^${path.replaceAll(".", "\\.").replace(/\{\w+\}/g, "[^/?]+")}/?(\\?|$)`),
}));

/** Next would answer with a page or with nothing, and every failure of the API is JSON. Returns whether it answered. */
export function refuseUnknownRoute({ method, url = "" }: IncomingMessage, response: ServerResponse): boolean {
  if (!url.startsWith("/api/")) return false;
  const wanted = method === "HEAD" ? "GET" : method;
  if (routes.some((route) => route.method === wanted && route.pattern.test(url))) return false;

  const allowed = routes.filter(({ pattern }) => pattern.test(url)).map((route) => route.method);
  const problem: Problem =
    allowed.length > 0
      ? { code: "method_not_allowed", message: `This route takes ${allowed.join(" or ")}.` }
      : { code: "not_found", message: "There is no such route. /api/v1/openapi.json lists them all." };
  const { status, headers, body } = problemReply(problem);
  response.writeHead(status, allowed.length > 0 ? { ...headers, allow: allowed.join(", ") } : headers).end(body);
  return true;
}
