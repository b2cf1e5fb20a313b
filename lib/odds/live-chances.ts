import type { Result } from "@/lib/contracts/result";
import { playRoll, seatsToMove } from "@/lib/engine/game";
import type { Setup } from "@/lib/engine/move";
import type { Budget } from "./budget";
import { buildModel } from "./model";
import { chooserFor } from "./policy";
import { gameAt, type Standing, type WinChances, winChances } from "./win-chances";

export type LiveSeat = Standing & { pending: number[] | null };

/** Each seat's chance in a running game. A throw that awaits its choice is known, so it counts as well played. */
export function liveChances(setup: Setup, seats: readonly LiveSeat[], budget: Budget): Result<WinChances> {
  const model = buildModel(setup, budget, seats);
  if (!model.ok) return model;
  const choose = chooserFor(setup, model.value.policy);
  let state = gameAt(setup, seats);
  for (const [seat, player] of seats.entries()) {
    const dice = player.pending;
    if (!dice || !seatsToMove(setup, state).includes(seat)) continue;
    state = playRoll(setup, state, seat, { dice, chosen: choose(player, dice) }).state;
  }
  return winChances(model.value, state.seats, budget);
}
