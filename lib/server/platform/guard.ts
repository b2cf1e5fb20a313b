import { driverError } from "@/db/errors";
import { type Failure, fail } from "@/lib/contracts/result";
import { noteOutage } from "./health";
import { log } from "./log";

/** A write named a user who was deleted after the request had looked them up. */
function namesDeletedUser(error: unknown): boolean {
  return /_users_id_fk\b/.test(String(driverError(error)));
}

/** What a caller is told when a use case throws. */
export function failureFor(error: unknown): Failure {
  const outage = noteOutage(error);
  if (outage) return outage;
  if (namesDeletedUser(error)) return fail("unknown_user", "accountFailures.justDeleted");
  log.error({ err: error }, "A request failed");
  return fail("internal", "failures.internal");
}
