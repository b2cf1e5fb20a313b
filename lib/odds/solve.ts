import type { Budget } from "./budget";
import type { Chain } from "./chain";
import { SparseRows } from "./sparse";

/** `I - P = (pivots - above)(I - below)`, where `P` holds a chain's steps within blocks, and `onward` those between. */
export type Factors = {
  above: SparseRows;
  below: SparseRows;
  pivots: Float64Array;
  onward: SparseRows;
  blockSize: number;
};

const COST_OF_KEEPING_AN_ENTRY = 40;

/**
 * Gaussian elimination from the highest state down. Play moves upward, so a row fills in only with the tails of the
 * snakes that pass over its square. Each pivot is a sum of chances, never one minus something (the method of
 * Grassmann, Taksar and Heyman), which keeps full precision on boards that take billions of rolls.
 */
export function factorise({ steps, exits, blockSize }: Chain, budget: Budget): Factors {
  const { size } = steps;
  const above = new SparseRows(size);
  const below = new SparseRows(size);
  const onward = new SparseRows(size);
  const pivots = new Float64Array(size);
  const escapes = new Float64Array(size);
  const lowestIn = new Int32Array(size);
  const row = new Float64Array(size);

  for (let state = size - 1; state >= 0; state--) {
    const kept = above.entries + below.entries;
    const nextBlock = state - (state % blockSize) + blockSize;
    let work = 0;
    let exit = exits[state] ?? 0;
    let lowest = state;
    let highest = state;
    for (let entry = steps.first[state] ?? 0; entry < (steps.end[state] ?? 0); entry++) {
      const column = steps.columns[entry] ?? 0;
      const chance = steps.values[entry] ?? 0;
      work++;
      if (column >= nextBlock) {
        onward.add(state, column, chance);
        exit += chance;
        continue;
      }
      row[column] = (row[column] ?? 0) + chance;
      lowest = Math.min(lowest, column);
      highest = Math.max(highest, column);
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
  return { above, below, pivots, onward, blockSize };
}

/** From each state, the expected sum of `rewards` over the states visited before the chain is left. */
export function expectedTotals(
  { above, below, pivots, onward, blockSize }: Factors,
  rewards: Float64Array,
): Float64Array {
  const totals = new Float64Array(pivots.length);
  for (let first = pivots.length - blockSize; first >= 0; first -= blockSize) {
    for (let state = first + blockSize - 1; state >= first; state--) {
      const later = onward.dot(state, totals) + above.dot(state, totals);
      totals[state] = ((rewards[state] ?? 0) + later) / (pivots[state] ?? 1);
    }
    for (let state = first; state < first + blockSize; state++) {
      totals[state] = (totals[state] ?? 0) + below.dot(state, totals);
    }
  }
  return totals;
}

/** How often each state is visited, on average, on the way from `start`. */
export function expectedVisits({ above, below, pivots, onward, blockSize }: Factors, start: number): Float64Array {
  const visits = new Float64Array(pivots.length);
  visits[start] = 1;
  for (let first = 0; first < pivots.length; first += blockSize) {
    for (let state = first + blockSize - 1; state >= first; state--) below.spread(state, visits[state] ?? 0, visits);
    for (let state = first; state < first + blockSize; state++) {
      visits[state] = (visits[state] ?? 0) / (pivots[state] ?? 1);
      above.spread(state, visits[state] ?? 0, visits);
      onward.spread(state, visits[state] ?? 0, visits);
    }
  }
  return visits;
}
