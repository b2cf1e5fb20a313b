import type { Chooser } from "@/lib/engine/apply";
import { type Choice, choicesIn, type Decision, decisionOn, defaultChoice, withChoice } from "@/lib/engine/decisions";
import { type Footing, moveToken, readThrow, type Setup, type Throw } from "@/lib/engine/move";
import type { MoveCost } from "./chain";
import { stateAfter } from "./graph";
import type { Random } from "./random";
import { accuracyOf, type Scenario } from "./throws";

/** A way to play: the turns that each state is expected to need. The player heads for the fewest. */
export type Strategy = Float64Array;

export function costUnder(strategy: Strategy): MoveCost {
  return (next, again) => (strategy[next] ?? 0) + (again ? 0 : 1);
}

/** The turns to expect, this one included, when whatever is still open about a throw is decided well. */
export function turnsAfter(setup: Scenario, strategy: Strategy, footing: Footing, thrown: Throw): number {
  const decision = decisionOn(setup, footing, thrown);
  if (decision?.kind === "answer") {
    const turnsIf = (right: boolean): number =>
      turnsAfter(setup, strategy, footing, withChoice(decision, { kind: "answer", right }));
    return accuracyOf(setup) * turnsIf(true) + (1 - accuracyOf(setup)) * turnsIf(false);
  }
  if (decision) return Math.min(...ratedChoices(setup, strategy, footing, decision).map(({ turns }) => turns));
  const move = moveToken(setup, footing, readThrow(setup.rules, thrown));
  return costUnder(strategy)(stateAfter(setup, footing, move), move.again);
}

type Rated = { choice: Choice; thrown: Throw; turns: number };

function ratedChoices(setup: Scenario, strategy: Strategy, footing: Footing, decision: Decision): Rated[] {
  return choicesIn(setup, footing, decision).map((choice) => {
    const thrown = withChoice(decision, choice);
    return { choice, thrown, turns: turnsAfter(setup, strategy, footing, thrown) };
  });
}

/**
 * Of two choices that are equally good, it takes the higher die and keeps its card, as the analysis assumes. Knowing an
 * answer is no matter of choice, so it gives none.
 */
export function chooserFor(setup: Scenario, strategy: Strategy): Chooser {
  const stepsOf = ({ thrown }: Rated): number => readThrow(setup.rules, thrown).steps;
  return (footing, decision) => {
    if (decision.kind === "answer") return defaultChoice(decision);
    const rated = ratedChoices(setup, strategy, footing, decision);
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

/** The share of questions that a bot answers right. */
export const botAccuracy = { easy: 0.6, hard: 0.9 } as const;

export function answerWith(accuracy: number, random: Random): Choice {
  return { kind: "answer", right: random(10_000) < accuracy * 10_000 };
}
