import type { MessageKey } from "@/lib/i18n/phrase";
import type { ErrorCode, Problem } from "./errors";

export type Failure = { ok: false; error: Problem };

/** Expected failures are values. Only bugs and outages throw. */
export type Result<T = null> = { ok: true; value: T } | Failure;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(
  code: ErrorCode,
  key: MessageKey,
  detail?: Pick<Problem, "values" | "field" | "retryAfter">,
): Failure {
  return { ok: false, error: { code, key, ...detail } };
}

export function mapResult<T, U>(result: Result<T>, change: (value: T) => U): Result<U> {
  return result.ok ? ok(change(result.value)) : result;
}
