import type { Budget } from "./budget";
import { chainOf, chanceOfMove } from "./chain";
import type { Lifetime } from "./lifetime";
import type { Model } from "./model";
import { expectedTotals, factorise } from "./solve";
import type { SparseRows } from "./sparse";

/** For every state at one time `t`: the chance of finishing at exactly `t`, and later than `t`. */
type Moment = { chances: Float64Array; survivals: Float64Array };

/** `within` carries a moment back over the extra rolls inside one tick. */
type Clock = { tick: SparseRows; within: (values: Float64Array) => Float64Array; tickCost: number };

/** Lets a caller stop early. `ceiling` bounds every chance that is still to come. */
export type Enough = (lives: Lifetime[], ceiling: number) => boolean;

export const NEGLIGIBLE = 1e-15;
const COST_OF_A_RECORD = 1000;

function clockOf({ graph, chances, chain }: Model, unit: "rolls" | "turns", budget: Budget): Clock {
  const tickCost = 2 * chain.steps.entries + 8 * graph.stateCount;
  if (unit === "rolls" || graph.setup.rules.again === "never") {
    return { tick: chain.steps, within: (values) => values, tickCost };
  }
  const extras = factorise(chainOf(graph, chances, "again"), budget);
  return {
    tick: chainOf(graph, chances, "passing").steps,
    within: (values) => expectedTotals(extras, values),
    tickCost: 2 * (tickCost + extras.above.entries + extras.below.entries),
  };
}

/** The hot loop: both vectors in one pass over the matrix. Gives the highest chance that it wrote. */
function advance({ size, first, end, columns, values }: SparseRows, from: Moment, into: Moment): number {
  const { chances, survivals } = from;
  let highest = 0;
  for (let state = 0; state < size; state++) {
    let chance = 0;
    let survival = 0;
    for (let entry = first[state] ?? 0, stop = end[state] ?? 0; entry < stop; entry++) {
      const target = columns[entry] ?? 0;
      const step = values[entry] ?? 0;
      chance += step * (chances[target] ?? 0);
      survival += step * (survivals[target] ?? 0);
    }
    // Subnormal numbers are a hundred times slower to multiply, and far too small to matter.
    into.chances[state] = chance < 1e-290 ? 0 : chance;
    into.survivals[state] = survival < 1e-290 ? 0 : survival;
    if (chance > highest) highest = chance;
  }
  return highest;
}

/** `elapsed` is the part of `mean` that the recorded survivals account for. */
type Watch = { state: number; life: Lifetime; mean: number; elapsed: number };

/** Adds a moment to a lifetime, and says whether the rest is now known: negligible, or a geometric tail. */
function record(watch: Watch, moment: Moment): boolean {
  const { state, life, mean } = watch;
  const before = life.survivals.at(-1) ?? 1;
  const chance = moment.chances[state] ?? 0;
  const survival = moment.survivals[state] ?? 0;
  const hazard = Math.min(1, chance / before);
  const steady = Math.abs(hazard - life.hazard) <= 1e-12 * hazard;
  watch.elapsed += before;
  life.chances.push(chance);
  life.survivals.push(survival);
  life.hazard = survival < NEGLIGIBLE ? 1 : hazard;
  // A steady hazard can be a lull, so the tail must also add up to the exact mean.
  return survival < NEGLIGIBLE || (steady && Math.abs(watch.elapsed + survival / hazard - mean) <= 1e-10 * mean);
}

/** The lifetime of a token in each of `states`. It works back from the finish, so one pass serves them all. */
export function finishTimes(
  model: Model,
  unit: "rolls" | "turns",
  states: readonly number[],
  budget: Budget,
  enough: Enough = () => false,
): Lifetime[] {
  const { graph } = model;
  const finish = graph.setup.board.size;
  const means = unit === "rolls" ? model.meanRolls : model.meanTurns;
  const watches = states.map((state): Watch => {
    const done = Number(state === finish);
    return {
      state,
      life: { chances: [done], survivals: [1 - done], hazard: done },
      mean: means[state] ?? 0,
      elapsed: 0,
    };
  });
  const lives = watches.map((watch) => watch.life);
  const { tick, within, tickCost } = clockOf(model, unit, budget);

  let moment: Moment = { chances: new Float64Array(tick.size), survivals: new Float64Array(tick.size).fill(1) };
  let next: Moment = { chances: new Float64Array(tick.size), survivals: new Float64Array(tick.size) };
  let open = watches.filter((watch) => watch.state !== finish);
  for (let t = 1; open.length > 0; t++) {
    budget.spend(tickCost + open.length * COST_OF_A_RECORD);
    const ceiling = advance(tick, moment, next);
    if (t === 1) next.chances = chanceOfMove(graph, model.chances, (move) => graph.next[move] === finish);
    [moment, next] = [{ chances: within(next.chances), survivals: within(next.survivals) }, moment];
    open = open.filter((watch) => !record(watch, moment));
    if (enough(lives, t === 1 || unit === "turns" ? 1 : ceiling)) break;
  }
  return lives;
}

export function finishTimeFromStart(model: Model, unit: "rolls" | "turns", budget: Budget, enough?: Enough): Lifetime {
  const [life] = finishTimes(model, unit, [model.graph.setup.rules.start], budget, enough);
  if (!life) throw new Error("One state gives one lifetime");
  return life;
}
