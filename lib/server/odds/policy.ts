import type { Setup } from "@/lib/engine/move";
import { type Chooser, chooserFor } from "@/lib/odds/policy";
import { vet } from "./vet";

/** Picks the die that finishes in the fewest turns on average. A large board can take seconds: hold no lock. */
export async function fastestChooser(setup: Setup): Promise<Chooser> {
  const policy = await vet(setup, 1, "game");
  if (policy.ok) return chooserFor(setup, policy.value);
  // A game that an earlier release accepted has to go on, even if this one would refuse its board.
  return (_, dice) => dice.indexOf(Math.max(...dice));
}
