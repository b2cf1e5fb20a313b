import { DAY, HOUR, MINUTE } from "@/lib/contracts/limits";

const units = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

/** In the largest unit that says it exactly: "2 days", "90 seconds". */
export function durationWords(seconds: number): string {
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return `${seconds / size} ${unit}${seconds === size ? "" : "s"}`;
}
