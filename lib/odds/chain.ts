import type { Budget } from "./budget";
import type { Graph } from "./graph";
import { SparseRows } from "./sparse";

/** The chance of each step between unfinished states, and each state's chance of leaving the chain instead. */
export type Chain = { steps: SparseRows; exits: Float64Array; blockSize: number };

/** How much a player dislikes a move. Of a throw's options, they take the first with the lowest cost. */
export type MoveCost = (next: number, again: boolean) => number;

/**
 * The chance of each move of the graph, given the state that it starts from. An option that hangs on a question costs
 * its average over the answers, or to a `hopeful` player the lower of the two.
 */
export function moveChances(graph: Graph, costOf: MoveCost, budget: Budget, hopeful = false): Float64Array {
  const { readings, kinds, answers, reached, next, again } = graph;
  budget.spend(reached.length * kinds.reduce((work, { options }) => work + 7 + 3 * options.length, 0));
  const chances = new Float64Array(next.length);
  const costs = new Float64Array(readings.length / answers.length);
  for (const state of reached) {
    const base = state * readings.length;
    for (let option = 0; option < costs.length; option++) {
      let mean = 0;
      let least = Infinity;
      for (const { chance, offset } of answers) {
        const move = base + option + offset;
        const cost = costOf(next[move] ?? 0, again[move] === 1);
        mean += chance * cost;
        least = Math.min(least, cost);
      }
      costs[option] = hopeful ? least : mean;
    }
    for (const { chance, options } of kinds) {
      let best = options[0] ?? 0;
      for (const option of options) if ((costs[option] ?? 0) < (costs[best] ?? 0)) best = option;
      for (const answer of answers) {
        const move = base + best + answer.offset;
        chances[move] = (chances[move] ?? 0) + chance * answer.chance;
      }
    }
  }
  return chances;
}

/** The chain of all moves, of those that earn another roll, or of those that pass the turn. The rest exit. */
export function chainOf(graph: Graph, chances: Float64Array, moves: "all" | "again" | "passing"): Chain {
  const { setup, readings, stateCount, reached, next, again } = graph;
  const steps = new SparseRows(stateCount);
  const exits = new Float64Array(stateCount).fill(1);
  const leftOut = { all: -1, again: 0, passing: 1 }[moves];
  for (const state of reached) {
    let exit = 0;
    for (let move = state * readings.length; move < (state + 1) * readings.length; move++) {
      const chance = chances[move] ?? 0;
      const target = next[move] ?? 0;
      if (target === setup.board.size || again[move] === leftOut) exit += chance;
      else if (chance > 0) steps.add(state, target, chance);
    }
    exits[state] = exit;
  }
  return { steps, exits, blockSize: graph.blockSize };
}

/** For each state, the chance that its next move is one that `counts`. */
export function chanceOfMove(graph: Graph, chances: Float64Array, counts: (move: number) => boolean): Float64Array {
  const width = graph.readings.length;
  const sums = new Float64Array(graph.stateCount);
  for (const state of graph.reached) {
    for (let move = state * width; move < (state + 1) * width; move++) {
      if (counts(move)) sums[state] = (sums[state] ?? 0) + (chances[move] ?? 0);
    }
  }
  return sums;
}

export function chanceOfFinishing(graph: Graph, chances: Float64Array): Float64Array {
  return chanceOfMove(graph, chances, (move) => graph.next[move] === graph.setup.board.size);
}
