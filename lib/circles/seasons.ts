import type { Season } from "@/lib/contracts/circles";

/** While a circle's latest season has games to come, sitting out is from the next of those. */
export function hasGamesToCome(
  season: (Pick<Season, "begun" | "games"> & { endedAt: Date | string | null }) | undefined,
): boolean {
  return season !== undefined && !season.endedAt && season.begun < season.games;
}
