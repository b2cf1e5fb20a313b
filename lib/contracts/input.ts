import type { z } from "zod";
import type { MessageKey, Phrase, Values } from "@/lib/i18n/phrase";
import type { ErrorCode } from "./errors";
import { fail, ok, type Result } from "./result";

const fieldCodes: Record<string, ErrorCode> = { board: "invalid_board", cards: "invalid_deck", rules: "invalid_rules" };

/** A schema's own reason for refusing, for wherever zod takes a message. zod carries only strings, so it is JSON. */
export function refusal(key: MessageKey, values?: Values): string {
  return JSON.stringify({ key, values });
}

/** What is wrong, for a check that gives no reason of its own. */
function faultOf(issue: z.core.$ZodIssue): Phrase {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined
        ? { key: "failures.input.missing" }
        : { key: "failures.input.type", values: { expected: issue.expected.replace("tuple", "array") } };
    case "too_small": {
      const key = issue.inclusive === false ? "failures.input.above" : "failures.input.tooSmall";
      return { key, values: { origin: issue.origin, limit: Number(issue.minimum) } };
    }
    case "too_big": {
      const key = issue.inclusive === false ? "failures.input.below" : "failures.input.tooBig";
      return { key, values: { origin: issue.origin, limit: Number(issue.maximum) } };
    }
    case "invalid_value":
      return { key: "failures.input.oneOf", values: { options: issue.values.map(String).join(", ") } };
    case "unrecognized_keys":
      return { key: "failures.input.unknownKeys", values: { keys: issue.keys.join(", ").slice(0, 200) } };
    default:
      return { key: "failures.input.form" };
  }
}

function phraseOf(issue: z.core.$ZodIssue): Phrase {
  if (issue.message.startsWith('{"key":')) return JSON.parse(issue.message);
  const fault = faultOf(issue);
  return issue.path.length > 0
    ? { key: "failures.input.check", values: { path: issue.path.join("."), fault } }
    : { key: "failures.input.checkRequest", values: { fault } };
}

/** Without `abortEarly`, which zod's types don't list, 80,000 wrong items would each be given their own complaint. */
const PARSING = { reportInput: true, abortEarly: true };

/** Checks untrusted input. A `refusal` stands alone; any other fault is told with the field's path. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): Result<z.output<Schema>> {
  const parsed = schema.safeParse(input, PARSING);
  if (parsed.success) return ok(parsed.data);
  const [issue = { code: "custom", path: [], message: "" }] = parsed.error.issues;
  const field = issue.path.length > 0 ? String(issue.path[0]) : undefined;
  const { key, values } = phraseOf(issue);
  return fail((field && fieldCodes[field]) || "invalid_input", key, { values, field });
}

/** The same for a request's body. No body counts as `{}`. */
export function parseJsonInput<Schema extends z.ZodType>(schema: Schema, bytes: Uint8Array): Result<z.output<Schema>> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes) || "{}");
  } catch {
    return fail("bad_request", "failures.notJson");
  }
  return parseInput(schema, json);
}
