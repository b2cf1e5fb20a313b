import type { Game } from "@/lib/contracts/game";

/** Whether it is the one board of a lesson without devices: the teacher holds every seat, and no clock runs. */
export function isPlayedInTeams({ origin, host, seats, turnLimit }: Game): boolean {
  return origin.kind === "lesson" && turnLimit === null && seats.every(({ userId }) => userId === host?.userId);
}
