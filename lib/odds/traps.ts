import { type Failure, fail } from "@/lib/contracts/result";
import { jumpFrom } from "@/lib/engine/board";
import type { Setup } from "@/lib/engine/move";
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

function remedy({ setup: { board, rules }, readings }: Graph, square: number): string {
  const steps = readings.map((reading) => reading.steps);
  const needed = board.size - square;
  if (needed < Math.min(...steps)) {
    const other = rules.finish === "stay" ? "bounce" : "overshoot";
    return `It needs a ${needed}, which ${rules.dice} dice can't roll. Set "finish" to "${other}", or use one die.`;
  }
  const ahead = Array.from({ length: Math.max(...steps) }, (_, step) => square + step + 1);
  const snakes = ahead.filter((head) => (jumpFrom(board, head) ?? head) < head);
  return snakes.length > 1
    ? `Remove or move one of the snakes between squares ${snakes[0]} and ${snakes.at(-1)}.`
    : "Remove or move one of the jumps just after it, or change the dice.";
}

/** Names the highest trapped square, since whatever blocks the way lies just beyond it. */
export function unfinishable(graph: Graph, trapped: readonly number[]): Failure {
  const square = trapped.at(-1) ?? 0;
  const place = square === 0 ? "the start" : `square ${square}`;
  const message = `A token on ${place} can never reach square ${graph.setup.board.size}. ${remedy(graph, square)}`;
  return fail("board_unfinishable", message, { field: "board" });
}
