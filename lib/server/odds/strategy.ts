import type { Chooser } from "@/lib/engine/apply";
import { defaultChoice } from "@/lib/engine/decisions";
import type { Setup } from "@/lib/engine/move";
import { chooserFor } from "@/lib/odds/strategy";
import { vet } from "./vet";

/** Makes the choices that finish in the fewest turns on average. A large board can take seconds: hold no lock. */
export async function fastestChooser(setup: Setup): Promise<Chooser> {
  const strategy = await vet(setup, 1, "game");
  if (strategy.ok) return chooserFor(setup, strategy.value);
  // A game that an earlier release accepted has to go on, even if this one would refuse its board.
  return (_, decision) => defaultChoice(decision);
}
