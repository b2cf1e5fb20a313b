import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import type { Setup } from "@/lib/engine/move";
import type { Budget } from "./budget";
import { buildModel, fromStart, type Model } from "./model";
import { endlessBumping, freshGame, needsSimulation, seededPlayout } from "./playout";

const TRIAL_GAMES = 4;
const MOST_ROLLS_IN_A_TRIAL = 25_000;

export function tooLong(meanRolls: number): Failure {
  const rolls = meanRolls < 1e12 ? `about ${Math.round(meanRolls).toLocaleString("en")}` : "over a trillion";
  const message =
    `One player would need ${rolls} rolls on average, and the limit is ${limits.meanRolls.toLocaleString("en")}. ` +
    "Remove or shorten some snakes, add ladders, or use a smaller board.";
  return fail("board_too_long", message, { field: "board" });
}

function endsDespiteBumps({ graph: { setup }, policy }: Model, players: number, budget: Budget): boolean {
  const playOut = seededPlayout(setup, policy, budget);
  // The games share one allowance, so that a single unlucky one doesn't condemn the board.
  let rollsLeft = TRIAL_GAMES * Math.min(limits.meanRolls * players, MOST_ROLLS_IN_A_TRIAL);
  for (let game = 0; game < TRIAL_GAMES; game++) {
    const { state, rolls } = playOut(freshGame(setup, players), rollsLeft);
    if (state.status === "playing") return false;
    rollsLeft -= rolls;
  }
  return true;
}

/** The model of a game that is sure to end in reasonable time, or the reason why this one isn't. */
export function playableModel(setup: Setup, players: number, budget: Budget): Result<Model> {
  const model = buildModel(setup, budget);
  if (!model.ok) return model;
  const meanRolls = fromStart(model.value, model.value.meanRolls);
  if (meanRolls > limits.meanRolls) return tooLong(meanRolls);
  if (needsSimulation(setup, players) && !endsDespiteBumps(model.value, players, budget))
    return endlessBumping(players);
  return ok(model.value);
}
