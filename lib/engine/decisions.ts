import { canSpend } from "./cards";
import { type CardPlay, cardPlays, type Footing, hasEvent, moveToken, readThrow, type Setup, type Throw } from "./move";
import { hasCards } from "./traits";

// What stands between a throw and its move. A new kind of decision is added here, and its effect in `move.ts`.

/** The engine knows nothing of a question but whether it was answered right. */
export type Choice =
  { kind: "die"; die: number } | { kind: "card"; card: CardPlay } | { kind: "answer"; right: boolean };

/** A throw, with what has been decided so far, that can't be played until a choice of this kind is made. */
export type Decision = { kind: Choice["kind"] } & Throw;

/** What a seat has to do next, once it may move. */
export type Waiting = { kind: "roll" } | Decision;

function playsFor(setup: Setup, footing: Footing, thrown: Throw): CardPlay[] {
  const reading = readThrow(setup.rules, thrown);
  return cardPlays.filter((card) => card === "none" || canSpend(setup, footing, reading, card));
}

function kindOpen(setup: Setup, footing: Footing, thrown: Throw): Decision["kind"] | null {
  const { rules } = setup;
  if (rules.ask === "roll" && !thrown.right) return thrown.right === undefined ? "answer" : null;
  if (rules.choice === "pick-one" && thrown.chosen === undefined) return "die";
  if (hasCards(rules) && thrown.card === undefined && playsFor(setup, footing, thrown).length > 1) return "card";
  if (rules.ask !== "jumps" || thrown.right !== undefined) return null;
  return hasEvent(moveToken(setup, footing, readThrow(rules, thrown)), "climbed", "slid") ? "answer" : null;
}

/** The next thing to decide about a throw, or null when it can be played. */
export function decisionOn(setup: Setup, footing: Footing, thrown: Throw): Decision | null {
  const kind = kindOpen(setup, footing, thrown);
  return kind && { ...thrown, kind };
}

export function choicesIn(setup: Setup, footing: Footing, decision: Decision): Choice[] {
  const { kind } = decision;
  switch (kind) {
    case "die":
      return decision.dice.map((_, die) => ({ kind, die }));
    case "card":
      return playsFor(setup, footing, decision).map((card) => ({ kind, card }));
    case "answer":
      return [true, false].map((right) => ({ kind, right }));
  }
}

/** What is played when nobody chooses: the higher die, no card, no answer. */
export function defaultChoice({ kind, dice }: Decision): Choice {
  switch (kind) {
    case "die":
      return { kind, die: dice.indexOf(Math.max(...dice)) };
    case "card":
      return { kind, card: "none" };
    case "answer":
      return { kind, right: false };
  }
}

export function withChoice({ kind: _kind, ...thrown }: Decision, choice: Choice): Throw {
  switch (choice.kind) {
    case "die":
      return { ...thrown, chosen: choice.die };
    case "card":
      return { ...thrown, card: choice.card };
    case "answer":
      return { ...thrown, right: choice.right };
  }
}

/** The choice of this kind that a recorded throw shows to have been made, if it shows one. */
export function recordedChoice(kind: Choice["kind"], { chosen, card, right }: Throw): Choice | null {
  switch (kind) {
    case "die":
      return chosen === undefined ? null : { kind, die: chosen };
    case "card":
      return card === undefined ? null : { kind, card };
    case "answer":
      return right === undefined ? null : { kind, right };
  }
}

/** Whether the choices differ in more than name. Of doubles, either die will do. */
export function matters({ kind, dice }: Decision): boolean {
  return kind !== "die" || dice.some((die) => die !== dice[0]);
}
