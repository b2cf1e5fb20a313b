import { z } from "zod";
import { limits } from "../limits";
import { boardSchema, setupInput } from "../setup";
import type { Endpoint } from "./endpoint";

export const analysisInput = setupInput.extend({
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

export const boardsApi = {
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
