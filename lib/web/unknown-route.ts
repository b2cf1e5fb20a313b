import type { IncomingMessage, ServerResponse } from "node:http";
import { endpoints } from "@/lib/contracts/api/registry";
import { fail } from "@/lib/contracts/result";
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
  const { error } =
    allowed.length > 0
      ? fail("method_not_allowed", "failures.wrongMethod", {
          values: { methods: new Intl.ListFormat("en", { type: "disjunction" }).format(allowed) },
        })
      : fail("not_found", "failures.noSuchRoute");
  const { status, headers, body } = problemReply(error);
  response.writeHead(status, allowed.length > 0 ? { ...headers, allow: allowed.join(", ") } : headers).end(body);
  return true;
}
