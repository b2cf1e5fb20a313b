import { limits } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import type { Budget } from "./budget";
import { chanceOfFinishing } from "./chain";
import type { Lifetime } from "./lifetime";
import { COST_OF_A_RECORD, LifetimeRecorder } from "./lifetime-recorder";
import { fromStart, type Model } from "./model";
import { tooLong } from "./playable";
import { slidingProduct } from "./sliding";

/** Beyond this a median is no longer a whole number that a double can hold. */
const LONGEST_MEAN = 1e15;

/** The rolls that a token needs from the start, followed just far enough for the mode and quantiles up to `share`. */
export function rollsUpTo(model: Model, share: number, budget: Budget): Result<Lifetime> {
  const mean = fromStart(model, model.meanRolls);
  if (mean > LONGEST_MEAN) return tooLong(mean);
  const { steps } = model.chain;
  const times = (mean <= limits.meanRolls && slidingProduct(steps)) || steps.times.bind(steps);
  const recorder = new LifetimeRecorder(mean);
  // By state: the chance of finishing with exactly this roll.
  let chances = chanceOfFinishing(model.graph, model.chances);
  let spare: Float64Array = new Float64Array(steps.size);
  let peak = 0;
  while (!recorder.settled) {
    budget.spend(steps.entries + 4 * steps.size + COST_OF_A_RECORD);
    const chance = fromStart(model, chances);
    recorder.add(chance, Math.max(0, recorder.survival - chance));
    peak = Math.max(peak, chance);
    // Each later chance is an average of these, so once none is above the peak, the peak is the mode.
    if (recorder.survival <= 1 - share && chances.every((other) => other <= peak)) break;
    [chances, spare] = [times(chances, spare), chances];
  }
  return ok(recorder.life);
}
