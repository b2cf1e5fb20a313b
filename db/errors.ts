/** Drizzle wraps the driver's error in one that quotes the query's parameters, secrets included. */
export function driverError(error: unknown): unknown {
  return error instanceof Error && "params" in error && error.cause ? error.cause : error;
}

function codeOf(error: unknown): string {
  const cause = driverError(error);
  return cause instanceof Error && "code" in cause ? String(cause.code) : "";
}

// Socket errors, the driver's own, and PostgreSQL's classes 08 (connection), 53 (resources) and 57P (shutdown).
const OUTAGE =
  /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|CONNECT|QUEUE_TIMEOUT|QUERY_TIMEOUT|08|53|57P)/;

export function isOutage(error: unknown): boolean {
  return OUTAGE.test(codeOf(error));
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === "23505";
}
