import { ok, type Result } from "@/lib/contracts/result";
import type { Footing } from "@/lib/engine/move";
import { offersChoices } from "@/lib/engine/traits";
import type { Budget } from "./budget";
import { type Chain, chainOf, chanceOfMove, moveChances } from "./chain";
import { explore, fewestRolls, type Graph } from "./graph";
import { expectedTotals, type Factors, factorise } from "./solve";
import { costUnder, type Strategy } from "./strategy";
import type { Scenario } from "./throws";
import { trappedSquares, unfinishable } from "./traps";

/** One way of playing, solved. */
type Play = { chances: Float64Array; chain: Chain; factors: Factors; meanTurns: Float64Array };

/** One token's game as a Markov chain. Its arrays are by state, and count what is left until the finish. */
export type Model = Play & { graph: Graph; strategy: Strategy; fewest: Float64Array; meanRolls: Float64Array };

/** A strategy must save this share of some state's turns to count as better. Less is rounding. */
const IMPROVEMENT = 1e-12;

function solvePlay(graph: Graph, chances: Float64Array, budget: Budget): Play {
  const chain = chainOf(graph, chances, "all");
  const factors = factorise(chain, budget);
  const endsTurn = chanceOfMove(graph, chances, (move) => graph.again[move] === 0);
  return { chances, chain, factors, meanTurns: expectedTotals(factors, endsTurn) };
}

/** Policy iteration. It starts by heading for the shortest path, because that way of playing is sure to finish. */
function fastestPlay(graph: Graph, fewest: Float64Array, budget: Budget): Play & { strategy: Strategy } {
  let play = solvePlay(
    graph,
    moveChances(graph, (next) => fewest[next] ?? 0, budget, true),
    budget,
  );
  if (!offersChoices(graph.setup.rules)) return { ...play, strategy: play.meanTurns };
  for (;;) {
    const strategy = play.meanTurns;
    const next = solvePlay(graph, moveChances(graph, costUnder(strategy), budget), budget);
    const changes = graph.reached.map((state) => (next.meanTurns[state] ?? 0) / (strategy[state] ?? 1) - 1);
    // Only rounding, on a board of astronomical length, can make the next strategy worse.
    if (!changes.every((change) => change < 1e-6)) return { ...play, strategy };
    if (changes.every((change) => change > -IMPROVEMENT)) return { ...next, strategy };
    play = next;
  }
}

/** `footings` adds places to count from, besides the start. A board with a trap in reach is refused. */
export function buildModel(setup: Scenario, budget: Budget, footings: readonly Footing[] = []): Result<Model> {
  const graph = explore(setup, footings, budget);
  const fewest = fewestRolls(graph);
  const trapped = trappedSquares(graph, fewest);
  if (trapped.length > 0) return unfinishable(graph, trapped);
  const play = fastestPlay(graph, fewest, budget);
  const eachRoll = new Float64Array(graph.stateCount);
  for (const state of graph.reached) eachRoll[state] = 1;
  return ok({ ...play, graph, fewest, meanRolls: expectedTotals(play.factors, eachRoll) });
}

/** Reads one of a model's arrays at the start. Overflow, on a board that all but never ends, reads as infinite. */
export function fromStart({ graph }: Model, values: Float64Array): number {
  const value = values[graph.setup.rules.start] ?? 0;
  return Number.isNaN(value) ? Infinity : value;
}
