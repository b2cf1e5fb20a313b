import { z } from "zod";
import { usernameInput } from "../accounts";
import { tokenSchema } from "../game";
import type { Endpoint } from "./endpoint";

const people = z.array(
  z.object({ id: z.uuid(), username: z.string().nullable(), name: z.string(), token: tokenSchema.nullable() }),
);

export const byUserId = z.object({ userId: z.uuid() });
export const byUsername = z.object({ username: usernameInput });

export const friendsApi = {
  list: {
    method: "GET",
    path: "/api/v1/friends",
    summary: "Friends, open requests, and those whom the caller has blocked",
    reply: z.object({ friends: people, received: people, sent: people, blocked: people }),
  },
  request: {
    method: "POST",
    path: "/api/v1/friends",
    summary: "Ask someone to be a friend, or accept their request",
    body: byUsername,
    reply: z.object({ status: z.enum(["asked", "friends"]) }),
  },
  remove: { method: "DELETE", path: "/api/v1/friends/{userId}", summary: "End a friendship", status: 204 },
  dropRequest: {
    method: "DELETE",
    path: "/api/v1/friends/{userId}/request",
    summary: "Decline their request, or with `sent` take back the caller's",
    query: z.object({ sent: z.stringbool().default(false) }),
    status: 204,
  },
  block: {
    method: "POST",
    path: "/api/v1/blocks",
    summary: "Block someone",
    body: z.union([byUserId, byUsername]),
    status: 204,
  },
  unblock: { method: "DELETE", path: "/api/v1/blocks/{userId}", summary: "Lift a block", status: 204 },
} as const satisfies Record<string, Endpoint>;
