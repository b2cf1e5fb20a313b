import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";

const units = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

/** In the largest unit that says it exactly: "2 days", "90 seconds". Round first for a rougher figure. */
export function formatDuration(locale: string, seconds: number, unitDisplay: "long" | "short" = "long"): string {
  const [unit, size] = units.find(([, size]) => seconds >= size && seconds % size === 0) ?? ["second", 1];
  return new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay }).format(seconds / size);
}
