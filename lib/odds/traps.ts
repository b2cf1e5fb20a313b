import { type Failure, fail } from "@/lib/contracts/result";
import { jumpFrom } from "@/lib/engine/board";
import type { Setup } from "@/lib/engine/move";
import { hasCards } from "@/lib/engine/traits";
import type { Phrase } from "@/lib/i18n/phrase";
import type { Budget } from "./budget";
import { explore, fewestRolls, footingOf, type Graph } from "./graph";

/** The squares that a token can reach but never finish from, in order. */
export function trappedSquares({ setup, reached }: Graph, fewest: Float64Array): number[] {
  const trapped = reached.filter((state) => fewest[state] === Infinity);
  return [...new Set(trapped.map((state) => footingOf(setup, state).position))].sort((a, b) => a - b);
}

export function trapsOn(setup: Setup, budget: Budget): number[] {
  const graph = explore(setup, [], budget);
  return trappedSquares(graph, fewestRolls(graph));
}

function remedyFor({ setup: { board, rules }, readings }: Graph, square: number): Phrase {
  const steps = readings.map((reading) => reading.steps);
  const needed = board.size - square;
  if (needed < Math.min(...steps)) {
    const finish = rules.finish === "stay" ? "bounce" : "overshoot";
    return { key: "oddsFailures.remedy.finish", values: { needed, dice: rules.dice, finish } };
  }
  const ahead = Array.from({ length: Math.max(...steps) }, (_, step) => square + step + 1);
  const snakes = ahead.filter((head) => (jumpFrom(board, head) ?? head) < head);
  return snakes.length > 1
    ? { key: "oddsFailures.remedy.snakes", values: { first: Math.min(...snakes), last: Math.max(...snakes) } }
    : { key: "oddsFailures.remedy.jumps" };
}

/** Names the highest trapped square, since whatever blocks the way lies just beyond it. */
export function unfinishable(graph: Graph, trapped: readonly number[]): Failure {
  const { board, rules } = graph.setup;
  const square = trapped.at(-1) ?? 0;
  const values = { square, last: board.size, remedy: remedyFor(graph, square) };
  const key = hasCards(rules) ? "oddsFailures.trapWithoutCards" : "oddsFailures.trap";
  return fail("board_unfinishable", key, { values, field: "board" });
}
