import { moveToken, readThrow, type Setup, type Token } from "@/lib/engine/move";
import type { MoveCost } from "./chain";
import { stateAfter } from "./graph";

/** A way to play `pick-one`: the turns that each state is expected to need. The player heads for the fewest. */
export type Policy = Float64Array;

/** Gives the index of the die to play. */
export type Chooser = (token: Token, dice: number[]) => number;

export function costUnder(policy: Policy): MoveCost {
  return (next, again) => (policy[next] ?? 0) + (again ? 0 : 1);
}

/** Of two dice that are equally good, it plays the higher, as the analysis assumes. */
export function chooserFor(setup: Setup, policy: Policy): Chooser {
  const costOf = costUnder(policy);
  return (token, dice) => {
    const options = dice.map((die, chosen) => {
      const move = moveToken(setup, token, readThrow(setup.rules, { dice, chosen }));
      return { die, chosen, cost: costOf(stateAfter(setup, token, move), move.again) };
    });
    return options.sort((a, b) => a.cost - b.cost || b.die - a.die)[0]?.chosen ?? 0;
  };
}
