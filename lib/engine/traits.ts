import type { Throw } from "./move";
import type { Rules } from "./rules";

// Questions that screens ask of a game. This file imports only types, so asking doesn't send the rules to the browser.

export function hasCards({ nudges, charms }: Pick<Rules, "nudges" | "charms">): boolean {
  return nudges + charms > 0;
}

/** Whether playing well, as opposed to answering well, makes any difference. */
export function offersChoices(rules: Pick<Rules, "choice" | "nudges" | "charms">): boolean {
  return rules.choice !== "none" || hasCards(rules);
}

/** Whether the throw was on show for a decision before it became a move. */
export function wasDecided({ chosen, card, right }: Throw): boolean {
  return (chosen ?? card ?? right) !== undefined;
}

/** A game that goes on until everyone is home is played with animals, and its screens rank nobody. */
export function isForLittleOnes({ ending }: Pick<Rules, "ending">): boolean {
  return ending === "everyone";
}
