/** Drizzle wraps the driver's error in one that quotes the query's parameters, secrets included. */
export function driverError(error: unknown): unknown {
  return error instanceof Error && "params" in error && error.cause ? error.cause : error;
}

export function codeOf(error: unknown): string {
  const cause = driverError(error);
  return cause instanceof Error && "code" in cause ? String(cause.code) : "";
}

// Socket errors, the driver's own, and PostgreSQL's: 08 (connection), 53 (resources), 57P (shutdown), and a database
// that turns the server away (28, 3D000, 55000).
const OUTAGE =
  /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|CONNECT|QUEUE_TIMEOUT|QUERY_TIMEOUT|08|28|3D000|53|55000|57P)/;

/** It can still be read: its disk is full or failing, or it has been made read-only, as providers do at a quota. */
export function isRefusedWrite(error: unknown): boolean {
  return ["53100", "58030", "25006"].includes(codeOf(error));
}

export function isOutage(error: unknown): boolean {
  return OUTAGE.test(codeOf(error)) || isRefusedWrite(error);
}
