import type { z } from "zod";
import type { ErrorCode } from "./errors";
import { fail, ok, type Result } from "./result";

const fieldCodes: Record<string, ErrorCode> = { board: "invalid_board", cards: "invalid_deck", rules: "invalid_rules" };

/** Checks untrusted input. A message that is a whole sentence stands alone; zod's own get the field's path. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): Result<z.output<Schema>> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  const { path, message } = parsed.error.issues[0] ?? { path: [], message: "Invalid input" };
  const field = path.length > 0 ? String(path[0]) : undefined;
  const sentence = message.endsWith(".")
    ? message
    : `Check ${field ? `"${path.join(".")}"` : "the request"}: ${message}.`;
  return fail((field && fieldCodes[field]) || "invalid_input", sentence, { field });
}
