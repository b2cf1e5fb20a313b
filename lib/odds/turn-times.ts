import type { Budget } from "./budget";
import { chainOf, chanceOfFinishing } from "./chain";
import type { Lifetime } from "./lifetime";
import { COST_OF_A_RECORD, LifetimeRecorder } from "./lifetime-recorder";
import type { Model } from "./model";
import { expectedTotals, factorise } from "./solve";
import type { SparseRows } from "./sparse";

/** A turn is any number of extra rolls, which `withExtras` sums over, and then one roll that passes it. */
type Turn = { passing: SparseRows; withExtras: (values: Float64Array) => Float64Array; cost: number };

function turnOf({ graph, chances, chain }: Model, budget: Budget): Turn {
  const cost = chain.steps.entries + 4 * graph.stateCount;
  if (graph.setup.rules.again === "never") return { passing: chain.steps, withExtras: (values) => values, cost };
  const extras = factorise(chainOf(graph, chances, "again"), budget);
  return {
    passing: chainOf(graph, chances, "passing").steps,
    withExtras: (values) => expectedTotals(extras, values),
    cost: 2 * cost + extras.above.entries + extras.below.entries,
  };
}

/**
 * The turns that a token in each of `states` needs. It works back from the finish, so one pass serves them all.
 * `until` lets a race stop as soon as any one of them is known to be over.
 */
export function turnTimes(
  model: Model,
  states: readonly number[],
  budget: Budget,
  until: "all-known" | "one-over" = "all-known",
): Lifetime[] {
  const { passing, withExtras, cost } = turnOf(model, budget);
  const watches = states.map((state) => ({ state, recorder: new LifetimeRecorder(model.meanTurns[state] ?? 0) }));
  const aTurnEarlier = (values: Float64Array): Float64Array => withExtras(passing.times(values));

  // By state: the chance of finishing in exactly this turn, and later. Subtracting one from the other would be
  // cheaper, but a race looks far into the tail, where that leaves only rounding.
  let chances = withExtras(chanceOfFinishing(model.graph, model.chances));
  let survivals = aTurnEarlier(new Float64Array(passing.size).fill(1));
  for (;;) {
    const open = watches.filter(({ recorder }) => !recorder.settled);
    budget.spend(2 * cost + open.length * COST_OF_A_RECORD + watches.length);
    for (const { state, recorder } of open) recorder.add(chances[state] ?? 0, survivals[state] ?? 0);
    if (open.length === 0 || (until === "one-over" && watches.some(({ recorder }) => recorder.life.hazard === 1)))
      break;
    [chances, survivals] = [aTurnEarlier(chances), aTurnEarlier(survivals)];
  }
  return watches.map(({ recorder }) => recorder.life);
}
