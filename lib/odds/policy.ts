import type { Chooser } from "@/lib/engine/apply";
import { type Choice, choicesIn, type Decision, decisionOn, defaultChoice, withChoice } from "@/lib/engine/decisions";
import { type Footing, moveToken, readThrow, type Setup, type Throw } from "@/lib/engine/move";
import type { MoveCost } from "./chain";
import { stateAfter } from "./graph";
import type { Random } from "./random";

/** A way to play: the turns that each state is expected to need. The player heads for the fewest. */
export type Policy = Float64Array;

export function costUnder(policy: Policy): MoveCost {
  return (next, again) => (policy[next] ?? 0) + (again ? 0 : 1);
}

/** The turns to expect, this one included, when whatever is still open about a throw is decided well. */
export function turnsAfter(setup: Setup, policy: Policy, footing: Footing, thrown: Throw): number {
  const decision = decisionOn(setup, footing, thrown);
  if (decision) return Math.min(...ratedChoices(setup, policy, footing, decision).map(({ turns }) => turns));
  const move = moveToken(setup, footing, readThrow(setup.rules, thrown));
  return costUnder(policy)(stateAfter(setup, footing, move), move.again);
}

type Rated = { choice: Choice; thrown: Throw; turns: number };

function ratedChoices(setup: Setup, policy: Policy, footing: Footing, decision: Decision): Rated[] {
  return choicesIn(setup, footing, decision).map((choice) => {
    const thrown = withChoice(decision, choice);
    return { choice, thrown, turns: turnsAfter(setup, policy, footing, thrown) };
  });
}

/** Of two choices that are equally good, it makes the one that steps further, as the analysis assumes. */
export function chooserFor(setup: Setup, policy: Policy): Chooser {
  const stepsOf = ({ thrown }: Rated): number => readThrow(setup.rules, thrown).steps;
  return (footing, decision) => {
    const rated = ratedChoices(setup, policy, footing, decision);
    return rated.sort((a, b) => a.turns - b.turns || stepsOf(b) - stepsOf(a))[0]?.choice ?? defaultChoice(decision);
  };
}

/** How an easy bot plays. */
export function randomChooser(setup: Setup, random: Random): Chooser {
  return (footing, decision) => {
    const choices = choicesIn(setup, footing, decision);
    return choices[random(choices.length)] ?? defaultChoice(decision);
  };
}
