import type { Result } from "@/lib/contracts/result";
import { makeMove } from "@/lib/engine/apply";
import type { Waiting } from "@/lib/engine/decisions";
import type { Setup } from "@/lib/engine/move";
import type { Budget } from "./budget";
import { buildModel } from "./model";
import { chooserFor } from "./strategy";
import { type Contender, gameAt, type WinChances, winChances } from "./win-chances";

export type LiveSeat = Contender & { waiting: Waiting };

/**
 * Each seat's chance in a running game. A throw that awaits its choice is known, so it counts as well played. One that
 * hangs on a question counts as not yet made.
 */
export function liveChances(setup: Setup, seats: readonly LiveSeat[], budget: Budget): Result<WinChances> {
  const model = buildModel(setup, budget, seats);
  if (!model.ok) return model;
  const choose = chooserFor(setup, model.value.strategy);
  let state = gameAt(setup, seats);
  for (const [seat, { waiting }] of seats.entries()) {
    if (waiting.kind === "roll") continue;
    const played = makeMove(
      setup,
      state,
      seat,
      () => waiting.dice,
      (footing, decision) => (decision.kind === "answer" ? null : choose(footing, decision)),
    );
    if (played.ok) state = played.value.state;
  }
  return winChances(model.value, state.seats, budget);
}
