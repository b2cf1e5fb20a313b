import { isOutage } from "@/db/errors";
import { type Failure, fail } from "@/lib/contracts/result";
import { log } from "./log";

/** What a caller is told when a use case throws. */
export function failureFor(error: unknown): Failure {
  if (isOutage(error)) {
    return fail("unavailable", "failures.databaseAway", { retryAfter: 2 });
  }
  log.error({ err: error }, "A request failed");
  return fail("internal", "failures.internal");
}
