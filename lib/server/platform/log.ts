import { type Logger, pino } from "pino";
import { driverError } from "@/db/errors";
import { shared } from "./shared";

/** Only these fields: a database error also carries the query's values, and those can be secrets. */
function describeError(error: unknown): object {
  const cause = driverError(error);
  if (!(cause instanceof Error)) return { message: String(cause) };
  return { message: cause.message, code: "code" in cause ? cause.code : undefined, stack: cause.stack };
}

/** One JSON object a line. Pass an error as `{ err }`, and always with a message. */
export const log: Logger = shared("log", () =>
  pino({
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError },
  }),
);
