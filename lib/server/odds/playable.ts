import { mapResult, type Result } from "@/lib/contracts/result";
import type { Setup } from "@/lib/engine/move";
import { vet } from "./vet";

/** Refuses a game that couldn't end, or not in reasonable time. A large board can take seconds: hold no lock. */
export async function checkPlayable(setup: Setup, players: number): Promise<Result<null>> {
  return mapResult(await vet(setup, players, "request"), () => null);
}
