import type { Footing, Setup, Throw } from "./move";
import type { Rules } from "./rules";

// What stands between a throw and its move. A new kind of decision is added here, and its effect in `move.ts`.

export type Choice = { kind: "die"; die: number };

/** A throw, with what has been decided so far, that can't be played until a choice of this kind is made. */
export type Decision = { kind: Choice["kind"] } & Throw;

/** What a seat has to do next, once it may move. */
export type Waiting = { kind: "roll" } | Decision;

/** Whether playing well makes any difference. */
export function offersChoices(rules: Pick<Rules, "choice">): boolean {
  return rules.choice !== "none";
}

/** The next thing to decide about a throw, or null when it can be played. */
export function decisionOn({ rules }: Setup, _footing: Footing, thrown: Throw): Decision | null {
  if (rules.choice === "pick-one" && thrown.chosen === undefined) return { ...thrown, kind: "die" };
  return null;
}

export function choicesIn(_setup: Setup, _footing: Footing, { dice }: Decision): Choice[] {
  return dice.map((_, die) => ({ kind: "die", die }));
}

/** What is played when nobody chooses: the higher die. */
export function defaultChoice({ dice }: Decision): Choice {
  return { kind: "die", die: dice.indexOf(Math.max(...dice)) };
}

export function withChoice({ kind: _kind, ...thrown }: Decision, choice: Choice): Throw {
  return { ...thrown, chosen: choice.die };
}

/** The choice that a recorded throw shows to have been made, if it shows one. */
export function recordedChoice(_decision: Decision, { chosen }: Throw): Choice | null {
  return chosen === undefined ? null : { kind: "die", die: chosen };
}

/** Whether the choices differ in more than name. Of doubles, either die will do. */
export function matters({ dice }: Decision): boolean {
  return dice.some((die) => die !== dice[0]);
}
