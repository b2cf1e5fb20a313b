import { isOutage } from "@/db/errors";
import { type Failure, fail } from "@/lib/contracts/result";
import { log } from "./log";

/** What a caller is told when a use case throws. */
export function failureFor(error: unknown): Failure {
  if (isOutage(error)) {
    return fail("unavailable", "The database is away. Nothing is lost: try again in a moment.", { retryAfter: 2 });
  }
  log.error({ err: error }, "A request failed");
  return fail("internal", "Something went wrong on the server. Please try again.");
}
