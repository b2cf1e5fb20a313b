import { z } from "zod";
import { saveBoardInput, shareBoardInput } from "../boards";
import { limits } from "../limits";
import { boardSchema, rulesSchema, setupInput } from "../setup";
import type { Endpoint } from "./endpoint";

const analysisInput = setupInput.extend({
  positions: z
    .array(z.int())
    .min(limits.players.min)
    .max(limits.players.max)
    .optional()
    .describe("Where each player's token rests. The first listed moves next"),
  accuracy: z
    .number()
    .min(0.01)
    .max(1)
    .optional()
    .describe("With questions, the share answered right. 0.8 unless given"),
});

const savedBoard = z.object({
  id: z.string(),
  name: z.string(),
  board: boardSchema,
  rules: rulesSchema.partial().nullish().describe("Those that it was made for, where they aren't the usual ones"),
});
const saved = z.object({ board: z.object({ id: z.uuid() }) });

export const boardsApi = {
  list: {
    method: "GET",
    path: "/api/v1/boards",
    summary: "The caller's saved boards, the latest change first",
    reply: z.object({ boards: z.array(savedBoard) }),
  },
  create: {
    method: "POST",
    path: "/api/v1/boards",
    summary: "Saves a board",
    body: saveBoardInput.omit({ id: true, revision: true }),
    status: 201,
    reply: saved,
  },
  read: {
    method: "GET",
    path: "/api/v1/boards/{id}",
    summary: "A board of the caller's, of the gallery, or by its link token",
    reply: z.object({
      board: savedBoard.extend({
        source: z.enum(["mine", "gallery", "shared"]),
        shareToken: z.string().nullish(),
        revision: z.int().optional(),
      }),
    }),
  },
  replace: {
    method: "PUT",
    path: "/api/v1/boards/{id}",
    summary: "Replaces a saved board. With `revision`, only if it hasn't changed since",
    body: saveBoardInput.omit({ id: true }),
    reply: saved,
  },
  delete: { method: "DELETE", path: "/api/v1/boards/{id}", summary: "Deletes a saved board", status: 204 },
  share: {
    method: "POST",
    path: "/api/v1/boards/{id}/link",
    summary: "Turns a saved board's link on, or off for good",
    body: shareBoardInput.omit({ id: true }),
    reply: z.object({ shareToken: z.string().nullable() }),
  },
  analyse: {
    method: "POST",
    path: "/api/v1/analysis",
    summary: "The exact length of a game on a board, and each position's chance to win",
    body: analysisInput,
    reply: z.object({
      rolls: z
        .object({ min: z.int(), mean: z.number(), sd: z.number(), median: z.int(), mode: z.int() })
        .describe("For one player from the start"),
      winChances: z
        .array(z.number())
        .optional()
        .describe("In rounds a shared first place counts for each who shares it"),
      estimate: z.object({ games: z.int() }).optional().describe("With bump, winChances come from this many games"),
    }),
  },
  parse: {
    method: "POST",
    path: "/api/v1/boards/parse",
    summary: "Reads a board from a file: CSV, .xlsx, JSON, YAML, typed text or pasted code",
    body: "bytes",
    reply: z.object({
      board: boardSchema,
      notes: z.array(z.string()).describe("Each guess, and each line left out"),
      name: z.string().optional().describe("The file's own name for the board"),
    }),
  },
} as const satisfies Record<string, Endpoint>;
