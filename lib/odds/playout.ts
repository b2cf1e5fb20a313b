import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { type Chooser, makeMove } from "@/lib/engine/apply";
import type { Setup } from "@/lib/engine/move";
import { nextInTurn } from "@/lib/engine/simulate";
import { type GameState, makeGame, makeSeat } from "@/lib/engine/state";
import type { Budget } from "./budget";
import { seededRandom } from "./random";
import { answerWith, chooserFor, type Strategy } from "./strategy";
import { accuracyOf, type Scenario } from "./throws";

const MOST_SAMPLES = 10_000;
const COST_OF_WEIGHING_CARDS = 5000;

/** Plays a game on with made-up dice, until it ends or has taken `maxRolls`. */
type Playout = (from: GameState, maxRolls: number) => { state: GameState; rolls: number };

export function freshGame({ rules }: Setup, players: number): GameState {
  return makeGame(Array.from({ length: players }, () => makeSeat(rules)));
}

/** Bumping ties the players' fates together, which the chain of one token can't express. */
export function needsSimulation({ rules }: Setup, players: number): boolean {
  return rules.collision === "bump" && players > 1;
}

export function endlessBumping(players: number): Failure {
  return fail("board_too_long", "oddsFailures.endlessBumping", { values: { players }, field: "rules" });
}

function costOfRoll(players: number): number {
  return 900 + 60 * players;
}

/** Games on the real engine, for what the chain of one token can't tell. The same seed plays the same games. */
export function seededPlayout(setup: Scenario, strategy: Strategy, budget: Budget, seed = 1): Playout {
  const { rules } = setup;
  const random = seededRandom(seed);
  const chooseWell = chooserFor(setup, strategy);
  const choose: Chooser = (footing, decision) => {
    if (decision.kind === "answer") return answerWith(accuracyOf(setup), random);
    if (decision.kind === "card") budget.spend(COST_OF_WEIGHING_CARDS);
    return chooseWell(footing, decision);
  };
  const dice = (): number[] => {
    const thrown: number[] = [];
    while (thrown.length < rules.dice) thrown.push(1 + random(rules.faces));
    return thrown;
  };
  return (from, maxRolls) => {
    let state = from;
    let rolls = 0;
    for (; state.status === "playing" && rolls < maxRolls; rolls++) {
      const played = makeMove(setup, state, nextInTurn(setup, state), dice, choose);
      if (!played.ok) throw new Error(played.error.key);
      budget.spend(costOfRoll(state.seats.length) + 50 * played.value.move.events.length);
      state = played.value.state;
    }
    return { state, rolls };
  };
}

/** The ends of as many games as fit into about `allowance` of work. */
export function sampleGames(
  setup: Scenario,
  strategy: Strategy,
  from: GameState,
  budget: Budget,
  allowance = 2e8,
): Result<GameState[]> {
  const playOut = seededPlayout(setup, strategy, budget);
  const ends: GameState[] = [];
  for (let rollsLeft = allowance / costOfRoll(from.seats.length); rollsLeft > 0 && ends.length < MOST_SAMPLES; ) {
    const { state, rolls } = playOut(from, rollsLeft);
    if (state.status !== "playing") ends.push(state);
    rollsLeft -= rolls;
  }
  return ends.length > 0 ? ok(ends) : endlessBumping(from.seats.length);
}
