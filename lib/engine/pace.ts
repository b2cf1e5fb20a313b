import { DAY, HOUR } from "@/lib/contracts/limits";
import type { Rules } from "./rules";

export const paces = ["together", "days"] as const;

export type Pace = (typeof paces)[number];
export type Timing = Pick<Rules, "order" | "turnsPerRound"> & { turnLimit: number | null };

const LARGEST_TABLE_IN_TURNS = 6;

/** Players may come and go between turns. Without a limit they can also play live. */
export function allowsAbsence(turnLimit: number | null): boolean {
  return turnLimit === null || turnLimit >= HOUR;
}

/** What a pace means for this many players. Bumping can't be played in rounds, so it keeps turns. */
export function timingFor(pace: Pace, players: number, { collision, ask }: Pick<Rules, "collision" | "ask">): Timing {
  if (pace === "together" && players <= LARGEST_TABLE_IN_TURNS)
    return { order: "turns", turnsPerRound: 1, turnLimit: null };
  const turnLimit = pace === "together" ? (ask === "never" ? 30 : 60) : 2 * DAY;
  if (collision === "bump") return { order: "turns", turnsPerRound: 1, turnLimit };
  if (pace === "together") return { order: "rounds", turnsPerRound: 1, turnLimit };
  return { order: "rounds", turnsPerRound: players <= 2 ? 4 : 3, turnLimit };
}
