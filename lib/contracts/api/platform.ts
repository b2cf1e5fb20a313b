import { z } from "zod";
import type { Endpoint } from "./endpoint";

export const platformApi = {
  health: {
    method: "GET",
    path: "/api/health",
    summary: "200 when the database is migrated and reachable, otherwise 503",
    open: true,
    reply: z.object({ status: z.literal("ok") }),
  },
  openApi: {
    method: "GET",
    path: "/api/v1/openapi.json",
    summary: "This API, as an OpenAPI document",
    open: true,
    reply: z.record(z.string(), z.unknown()),
  },
  alive: {
    method: "GET",
    path: "/api/alive",
    summary: "204 while the server runs, with or without its database",
    open: true,
    status: 204,
  },
  stream: {
    method: "GET",
    path: "/api/v1/stream",
    summary: "Server-sent events for the caller's games: patch, hint, chat, changed and beat",
    query: z.object({
      watch: z.string().optional().describe("A watch link's token: that game only, with no sign-in"),
    }),
  },
} as const satisfies Record<string, Endpoint>;
