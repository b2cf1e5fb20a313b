import { fail, type Result } from "@/lib/contracts/result";

/**
 * Counts work, so that no board can keep a processor for long. A unit is about one multiplication and addition.
 * Counting work instead of time gives the same verdict on every machine.
 */
export type Budget = { spend: (units: number) => void };

/** The most that one question may cost: a few seconds. */
export const WORK_CAP = 4e9;

class OverBudget extends Error {}

export function withBudget<T>(units: number, work: (budget: Budget) => Result<T>): Result<T> {
  let left = units;
  const spend = (cost: number): void => {
    left -= cost;
    if (left < 0) throw new OverBudget();
  };
  try {
    return work({ spend });
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    return fail("board_too_complex", "oddsFailures.tooTangled", { field: "board" });
  }
}
