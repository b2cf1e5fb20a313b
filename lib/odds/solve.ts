import type { Budget } from "./budget";
import type { Chain } from "./chain";
import { SparseRows } from "./sparse";

/** `I - P = (pivots - above)(I - below)`, where `P` holds a chain's steps. */
export type Factors = { above: SparseRows; below: SparseRows; pivots: Float64Array };

const COST_OF_KEEPING_AN_ENTRY = 40;

/**
 * Gaussian elimination from the highest state down. Play moves upward, so a row fills in only with the tails of the
 * snakes that pass over its square. Each pivot is a sum of chances, never one minus something (the method of
 * Grassmann, Taksar and Heyman), which keeps full precision on boards that take billions of rolls.
 */
export function factorise({ steps, exits }: Chain, budget: Budget): Factors {
  const { size } = steps;
  const above = new SparseRows(size);
  const below = new SparseRows(size);
  const pivots = new Float64Array(size);
  const escapes = new Float64Array(size);
  const lowestIn = new Int32Array(size);
  const row = new Float64Array(size);

  for (let state = size - 1; state >= 0; state--) {
    const kept = above.entries + below.entries;
    let work = steps.spread(state, 1, row);
    let exit = exits[state] ?? 0;
    let lowest = state;
    let highest = state;
    for (let entry = steps.first[state] ?? 0; entry < (steps.end[state] ?? 0); entry++) {
      lowest = Math.min(lowest, steps.columns[entry] ?? 0);
      highest = Math.max(highest, steps.columns[entry] ?? 0);
    }
    for (let higher = highest; higher > state; higher--) {
      const chance = row[higher] ?? 0;
      if (chance === 0) continue;
      above.add(state, higher, chance);
      work += below.spread(higher, chance, row);
      exit += chance * (escapes[higher] ?? 0);
      lowest = Math.min(lowest, lowestIn[higher] ?? 0);
    }
    let pivot = exit;
    for (let lower = lowest; lower < state; lower++) pivot += row[lower] ?? 0;
    for (let lower = lowest; lower < state; lower++) {
      if (row[lower] !== 0) below.add(state, lower, (row[lower] ?? 0) / pivot);
    }
    row.fill(0, lowest, highest + 1);
    pivots[state] = pivot;
    escapes[state] = exit / pivot;
    lowestIn[state] = lowest;
    budget.spend(work + highest - lowest + (above.entries + below.entries - kept) * COST_OF_KEEPING_AN_ENTRY);
  }
  return { above, below, pivots };
}

/** From each state, the expected sum of `rewards` over the states visited before the chain is left. */
export function expectedTotals({ above, below, pivots }: Factors, rewards: Float64Array): Float64Array {
  const totals = new Float64Array(pivots.length);
  for (let state = pivots.length - 1; state >= 0; state--) {
    totals[state] = ((rewards[state] ?? 0) + above.dot(state, totals)) / (pivots[state] ?? 1);
  }
  for (let state = 0; state < pivots.length; state++) totals[state] = (totals[state] ?? 0) + below.dot(state, totals);
  return totals;
}

/** How often each state is visited, on average, on the way from `start`. */
export function expectedVisits({ above, below, pivots }: Factors, start: number): Float64Array {
  const visits = new Float64Array(pivots.length);
  visits[start] = 1;
  for (let state = start; state >= 0; state--) below.spread(state, visits[state] ?? 0, visits);
  for (let state = 0; state < pivots.length; state++) {
    visits[state] = (visits[state] ?? 0) / (pivots[state] ?? 1);
    above.spread(state, visits[state] ?? 0, visits);
  }
  return visits;
}
