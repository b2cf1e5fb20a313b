import type { ReplayFilters } from "@/lib/contracts/replays";

export type Address = { [Name in keyof ReplayFilters]?: string };

/** A filter that is empty is left out, and so is a time zone without a date. */
export function replaysPath(address: Address): string {
  const zone = address.from || address.to ? address.zone : undefined;
  const given = Object.entries({ ...address, zone }).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `/replays?${new URLSearchParams(given)}` : "/replays";
}
