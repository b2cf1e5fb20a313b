import { mapResult, type Result } from "@/lib/contracts/result";
import type { Setup } from "@/lib/engine/move";
import { type Analysis, analyse } from "@/lib/odds/analyse";
import { type Budget, withBudget } from "@/lib/odds/budget";
import { playableModel } from "@/lib/odds/playable";
import { type Review, type ReviewedGame, reviewGame } from "@/lib/odds/review";
import type { Strategy } from "@/lib/odds/strategy";
import type { Scenario } from "@/lib/odds/throws";

/** What each kind of heavy work takes and gives. Both cross a thread boundary, so they are plain data. */
type Signatures = {
  vet: { input: { setup: Setup; players: number }; output: Strategy };
  analyse: { input: { setup: Scenario; positions?: number[] }; output: Analysis };
  review: { input: ReviewedGame; output: Review };
};

export type TaskName = keyof Signatures;
export type Task<Name extends TaskName = TaskName> = { name: Name; input: Signatures[Name]["input"] };
export type TaskResult<Name extends TaskName = TaskName> = Result<Signatures[Name]["output"]>;

const tasks: { [Name in TaskName]: (input: Task<Name>["input"], budget: Budget) => TaskResult<Name> } = {
  vet: ({ setup, players }, budget) => mapResult(playableModel(setup, players, budget), (model) => model.strategy),
  analyse: ({ setup, positions }, budget) => analyse(setup, positions, budget),
  review: reviewGame,
};

export function runTask<Name extends TaskName>({ name, input }: Task<Name>, units: number): TaskResult<Name> {
  return withBudget(units, (budget) => tasks[name](input, budget));
}
