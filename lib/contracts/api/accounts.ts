import { z } from "zod";
import { ACCOUNT_FILE_FORMAT, confirmationInput, signInInput, signUpInput } from "@/lib/contracts/accounts";
import type { Endpoint } from "./endpoint";

const userSchema = z
  .object({
    id: z.uuid(),
    username: z.string().nullable().describe("As it was typed. Null for a guest"),
    name: z.string().describe("The display name"),
  })
  .meta({ id: "User" });

const token = z.string().describe("Send it as Authorization: Bearer <token>. It lasts a year");

export const accountsApi = {
  signUp: {
    method: "POST",
    path: "/api/v1/accounts",
    summary: "Create an account, and a token for it",
    open: true,
    body: signUpInput,
    status: 201,
    reply: z.object({ user: userSchema, token }),
  },
  createToken: {
    method: "POST",
    path: "/api/v1/tokens",
    summary: "Exchange a username and password for a token",
    open: true,
    body: signInInput,
    status: 201,
    reply: z.object({ token }),
  },
  endToken: {
    method: "DELETE",
    path: "/api/v1/tokens/current",
    summary: "End the token that this request carries",
    status: 204,
  },
  me: {
    method: "GET",
    path: "/api/v1/me",
    summary: "The caller",
    reply: z.object({ user: userSchema }),
  },
  deleteMe: {
    method: "DELETE",
    path: "/api/v1/me",
    summary: "Delete the caller's account. Shared games survive, under the name Deleted player",
    body: confirmationInput,
    status: 204,
  },
  exportMe: {
    method: "GET",
    path: "/api/v1/me/export",
    summary: "Everything that is stored about the caller, as one JSON file",
    reply: z.looseObject({ format: z.literal(ACCOUNT_FILE_FORMAT), version: z.literal(1) }),
  },
} as const satisfies Record<string, Endpoint>;
