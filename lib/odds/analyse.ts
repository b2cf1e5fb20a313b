import { fail, mapResult, ok, type Result } from "@/lib/contracts/result";
import { makeSeat } from "@/lib/engine/state";
import type { Budget } from "./budget";
import { type Lifetime, modeOf, quantile, survivalAt } from "./lifetime";
import { buildModel, fromStart, type Model } from "./model";
import { rollsUpTo } from "./roll-times";
import { expectedTotals } from "./solve";
import type { Scenario } from "./throws";
import { winChances } from "./win-chances";

/** The rolls that one player needs from the start. */
export type RollStats = { min: number; mean: number; sd: number; median: number; mode: number };

/** `estimate` is there when `winChances` come from a simulation. */
export type Analysis = { rolls: RollStats; winChances?: number[]; estimate?: { games: number } };

export function rollStats(model: Model, life: Lifetime): RollStats {
  const mean = fromStart(model, model.meanRolls);
  // A game of T rolls has T² = 1 + 2(T - 1) + (T - 1)², so each state on the way adds twice its own mean, less one.
  const addedToSquare = model.meanRolls.map((rolls) => Math.max(0, 2 * rolls - 1));
  const meanSquare = fromStart(model, expectedTotals(model.factors, addedToSquare));
  return {
    min: fromStart(model, model.fewest),
    mean,
    sd: Math.sqrt(Math.max(0, meanSquare - mean ** 2)),
    median: quantile((t) => survivalAt(life, t), 0.5),
    mode: modeOf(life),
  };
}

/** `positions` are tokens at rest, with all their cards, the first of them to move. One that rests on a jump's start doesn't take it. */
export function analyse(setup: Scenario, positions: readonly number[] | undefined, budget: Budget): Result<Analysis> {
  const { board, rules } = setup;
  const stray = positions?.find((position) => position < rules.start || position > board.size);
  if (stray !== undefined) {
    const values = { position: stray, first: rules.start, last: board.size };
    return fail("invalid_input", "oddsFailures.offBoard", { values, field: "positions" });
  }
  const contenders = (positions ?? []).map((position) => ({ ...makeSeat(rules), position }));
  const model = buildModel(setup, budget, contenders);
  if (!model.ok) return model;
  const life = rollsUpTo(model.value, 0.5, budget);
  if (!life.ok) return life;
  const rolls = rollStats(model.value, life.value);
  if (!positions) return ok({ rolls });
  return mapResult(winChances(model.value, contenders, budget), ({ chances, simulated }) => ({
    rolls,
    winChances: chances,
    ...(simulated === null ? {} : { estimate: { games: simulated } }),
  }));
}
