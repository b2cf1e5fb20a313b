/** Never rounds a chance to certainty, which would be untrue a roll later. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance >= 0.995 && chance < 1 - 1e-12) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/** With one decimal while that means something, and in words from a million. */
export function figure(value: number): string {
  if (value >= 1e6) return value.toLocaleString("en", { notation: "compact", compactDisplay: "long" });
  return value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });
}

export function counted(count: number, noun: string): string {
  const shown = figure(count);
  return `${shown} ${noun}${shown === "1" ? "" : "s"}`;
}

export function span([low, high]: readonly [number, number], noun: string): string {
  return low === high ? counted(low, noun) : `${figure(low)} to ${counted(high, noun)}`;
}

export function duration(minutes: number): string {
  if (minutes >= 90) return counted(Math.round(minutes / 30) / 2, "hour");
  return counted(minutes > 20 ? Math.round(minutes / 5) * 5 : Math.max(1, Math.round(minutes)), "minute");
}
