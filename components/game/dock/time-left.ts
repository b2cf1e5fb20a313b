import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";

/** Rounds down, so that it never promises more time than there is. */
export function describeTimeLeft(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  if (seconds <= 0) return "Time is up";
  if (seconds < 2 * MINUTE) return `${seconds} s left`;
  if (seconds < 2 * HOUR) return `${Math.floor(seconds / MINUTE)} min left`;
  if (seconds < 2 * DAY) return `${Math.floor(seconds / HOUR)} hours left`;
  return `${Math.floor(seconds / DAY)} days left`;
}
