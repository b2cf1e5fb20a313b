import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";

/** Whole seconds, minutes, hours or days. It rounds down, so that it never promises more time than there is. */
export function roughSeconds(milliseconds: number): number {
  const seconds = Math.max(0, milliseconds / 1000);
  const unit = [DAY, HOUR, MINUTE].find((size) => seconds >= 2 * size) ?? 1;
  return Math.floor(seconds / unit) * unit;
}
