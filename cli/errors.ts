import { getSystemErrorMap } from "node:util";
import { driverError } from "@/db/errors";

/** One line for a person, with no stack and none of a query's values. */
export function describeError(error: unknown): string {
  const cause = driverError(error);
  if (!(cause instanceof Error)) return String(cause);
  const { errno, path, message } = cause as NodeJS.ErrnoException;
  const reason = errno && getSystemErrorMap().get(errno)?.[1];
  return path && reason ? `Can't use ${path}: ${reason}.` : message;
}
