import type { z } from "zod";
import type { Endpoint } from "@/lib/contracts/api/endpoint";
import { parseInput, parseJsonInput } from "@/lib/contracts/input";
import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { failureFor } from "@/lib/server/platform/guard";
import { apiViewer } from "./credentials";
import { jsonResponse, problemResponse } from "./reply";

function tooLarge(): Failure {
  return fail("too_large", "failures.tooLarge", { values: { kilobytes: limits.bodyBytes / 1024 } });
}

/** Stops reading at the limit, whatever length the request claims. */
async function readBytes(request: Request): Promise<Result<Uint8Array>> {
  if (Number(request.headers.get("content-length")) > limits.bodyBytes) return tooLarge();
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    length += part.value.length;
    if (length > limits.bodyBytes) return tooLarge();
    chunks.push(part.value);
  }
  return ok(Buffer.concat(chunks));
}

type ParamsOf<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & ParamsOf<Rest>
  : unknown;
type Output<Schema> = Schema extends z.ZodType ? z.output<Schema> : null;

/** A request that has passed its endpoint's checks. */
export type Call<E extends Endpoint> = {
  request: Request;
  viewer: E["open"] extends true ? null : E["watchable"] extends true ? Viewer | null : Viewer;
  params: ParamsOf<E["path"]>;
  query: Output<E["query"]>;
  body: E["body"] extends "bytes" ? Uint8Array : Output<E["body"]>;
};

export type RouteHandler = (request: Request, context: { params: Promise<unknown> }) => Promise<Response>;

async function readBody({ body }: Endpoint, request: Request): Promise<Result<unknown>> {
  if (!body) return ok(null);
  const bytes = await readBytes(request);
  return bytes.ok && body !== "bytes" ? parseJsonInput(body, bytes.value) : bytes;
}

async function readCall<E extends Endpoint>(endpoint: E, request: Request, params: unknown): Promise<Result<Call<E>>> {
  const { method, headers } = request;
  const search = endpoint.query ? Object.fromEntries(new URL(request.url).searchParams) : {};
  const open = endpoint.open || (endpoint.watchable && search.watch);
  const viewer = open
    ? null
    : await apiViewer({ method, authorization: headers.get("authorization"), cookie: headers.get("cookie") });
  if (!viewer && !open) return fail("unauthorized", "failures.needsApiToken");
  const query = endpoint.query ? parseInput(endpoint.query, search) : ok(null);
  if (!query.ok) return query;
  const body = await readBody(endpoint, request);
  if (!body.ok) return body;
  // Each part was just checked against the endpoint that its type comes from.
  return ok({ request, viewer, params, query: query.value, body: body.value } as Call<E>);
}

/** The one wrapper for API routes. `run` gives the endpoint's reply, or a Response when it needs its own headers. */
export function route<E extends Endpoint>(
  endpoint: E,
  run: (call: Call<E>) => Promise<Result<Output<E["reply"]> | Response>>,
): RouteHandler {
  return async (request, context) => {
    try {
      const call = await readCall(endpoint, request, await context.params);
      const result = call.ok ? await run(call.value) : call;
      if (!result.ok) return problemResponse(result.error);
      if (result.value instanceof Response) return result.value;
      return endpoint.status === 204
        ? new Response(null, { status: 204 })
        : jsonResponse(result.value, endpoint.status);
    } catch (error) {
      return problemResponse(failureFor(error).error);
    }
  };
}

/** For a path's parameters, when the use case takes them on trust. */
export async function withChecked<Schema extends z.ZodType, Value>(
  schema: Schema,
  params: unknown,
  run: (checked: z.output<Schema>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const checked = parseInput(schema, params);
  return checked.ok ? run(checked.value) : checked;
}
