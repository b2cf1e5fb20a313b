import type { Failure } from "@/lib/contracts/result";
import { playArrival } from "./play";
import { unlessPlaying } from "./refusals";
import { addSeat, ifNoRoom, type Newcomer } from "./seating";
import type { Draft, GameRow } from "./stored-game";

/** In turns, a stranger would lengthen everyone's wait. A teacher, who is in the room, seats latecomers in any game. */
export function admitsLatecomers({ status, latecomers, rules }: GameRow): boolean {
  return status === "playing" && latecomers && rules.order === "rounds";
}

/** Adds a seat to a running game. */
export function seatLatecomer(draft: Draft, newcomer: Newcomer): Failure | null {
  const refusal = unlessPlaying(draft.game) ?? ifNoRoom(draft);
  if (!refusal) playArrival(draft, () => addSeat(draft, newcomer));
  return refusal;
}
