import type { Game } from "@/lib/contracts/game";
import { HOUR, MINUTE } from "@/lib/contracts/limits";
import { allowsAbsence } from "@/lib/engine/pace";
import { policyOf } from "@/lib/games/policy";

/** Everyone is at the table now, and the clock moves a slow player on sooner than any reminder could. */
export function isBrisk({ turnLimit }: Game): boolean {
  return turnLimit !== null && turnLimit <= 2 * MINUTE;
}

/** Its players may come and go between turns, and are alerted to them. Without a limit it can also be played live. */
export function mayBeSlow({ turnLimit, origin }: Game): boolean {
  return policyOf(origin).alerts && allowsAbsence(turnLimit);
}

/** Played a visit at a time. Without a limit to go by, a long wait for somebody shows it. */
export function isSlow({ turnLimit, seats }: Game, now: number): boolean {
  if (turnLimit !== null) return turnLimit >= HOUR;
  return seats.some(({ waitingSince }) => waitingSince && now - Date.parse(waitingSince) > 10 * MINUTE * 1000);
}
