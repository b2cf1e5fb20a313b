import { limits } from "@/lib/contracts/limits";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { startingFooting } from "@/lib/engine/state";
import type { Budget } from "./budget";
import { stateOf } from "./graph";
import { buildModel, type Model } from "./model";
import { endlessBumping, freshGame, needsSimulation, seededPlayout } from "./playout";
import type { Scenario } from "./throws";

const TRIAL_GAMES = 4;
const MOST_ROLLS_IN_A_TRIAL = 25_000;

export function tooLong(meanRolls: number): Failure {
  const values = { rolls: Math.round(meanRolls), limit: limits.meanRolls };
  const key = meanRolls < 1e12 ? "oddsFailures.tooLong" : "oddsFailures.farTooLong";
  return fail("board_too_long", key, { values, field: "board" });
}

function endsDespiteBumps({ graph: { setup }, strategy }: Model, players: number, budget: Budget): boolean {
  const playOut = seededPlayout(setup, strategy, budget);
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
export function playableModel(setup: Scenario, players: number, budget: Budget): Result<Model> {
  const { rules } = setup;
  // Cards can be wasted, so the game has to be short enough without them.
  const emptyHanded = { ...startingFooting(rules), nudgesSpent: rules.nudges, charmsSpent: rules.charms };
  const model = buildModel(setup, budget, [emptyHanded]);
  if (!model.ok) return model;
  const meanRolls = model.value.meanRolls[stateOf(setup, emptyHanded)] ?? 0;
  // Overflow gives NaN, which is too long as well.
  if (!(meanRolls <= limits.meanRolls)) return tooLong(meanRolls);
  if (needsSimulation(setup, players) && !endsDespiteBumps(model.value, players, budget))
    return endlessBumping(players);
  return ok(model.value);
}
