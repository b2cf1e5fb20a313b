import { type CardPlay, cardPlays, type Footing, hasEvent, moveToken, type Setup, type ThrowReading } from "./move";
import type { Rules } from "./rules";

export type Hand = { nudges: number; charms: number };

export function cardsLeft(rules: Pick<Rules, keyof Hand>, spent: Pick<Footing, "nudgesSpent" | "charmsSpent">): Hand {
  return { nudges: rules.nudges - spent.nudgesSpent, charms: rules.charms - spent.charmsSpent };
}

/** The plays that this hand has the cards for. */
export function playsWith({ nudges, charms }: Hand): CardPlay[] {
  return cardPlays.filter((card) => card === "none" || (card === "charm" ? charms : nudges) > 0);
}

/** A card can be spent if it is in hand and changes the move, and the move isn't sure to finish without it. */
export function canSpend(
  setup: Setup,
  footing: Footing,
  reading: ThrowReading,
  card: Exclude<CardPlay, "none">,
): boolean {
  const { nudges, charms } = cardsLeft(setup.rules, footing);
  if ((card === "charm" ? charms : nudges) <= 0 || (card === "back" && reading.steps === 1)) return false;
  // A question about the roll has been answered right by now. One about a jump is still to come, and may go wrong.
  const right = setup.rules.ask === "roll";
  const plain = moveToken(setup, footing, { ...reading, right, card: "none" });
  if (plain.to === setup.board.size) return false;
  const spent = moveToken(setup, footing, { ...reading, right, card });
  return hasEvent(spent, "nudged", "charmed") && !(hasEvent(spent, "overshot") && hasEvent(plain, "overshot"));
}
