import { winnersOf } from "@/lib/engine/places";
import type { Rules } from "@/lib/engine/rules";
import { isForLittleOnes } from "@/lib/engine/traits";

// How a game came out. Every screen, mail, picture and total asks here, and only chooses the words.

export type Outcome =
  | { kind: "won"; winners: number[] }
  /** A game for little ones has no winners. It is "well-played" if it ended before everyone was home. */
  | { kind: "everyone-home" | "well-played" }
  | { kind: "called-off" };

/** What an outcome is for one player. Little ones finish "together", which is neither a win nor a loss. */
export const playerResults = ["won", "lost", "together"] as const;

export type PlayerResult = (typeof playerResults)[number];

type Table = { status: string; board: { size: number }; rules: Pick<Rules, "ending"> };
type Finish = { place: number | null; position: number };

/** Null until the game is over. `seats` are in seat order. */
export function outcomeOf({ status, board, rules }: Table, seats: readonly Finish[]): Outcome | null {
  if (status === "lobby" || status === "playing") return null;
  // Places decide, and not the status: an old export can be "cancelled" although somebody had won.
  const winners = winnersOf(seats);
  if (winners.length === 0) return { kind: "called-off" };
  if (!isForLittleOnes(rules)) return { kind: "won", winners };
  return { kind: seats.every(({ position }) => position === board.size) ? "everyone-home" : "well-played" };
}

export function winnersIn(outcome: Outcome | null): number[] {
  return outcome?.kind === "won" ? outcome.winners : [];
}

/** Null for a game that counts for nothing: one that is still going, or was called off. */
export function resultFor(outcome: Outcome | null, seat: number): PlayerResult | null {
  if (!outcome || outcome.kind === "called-off") return null;
  if (outcome.kind !== "won") return "together";
  return outcome.winners.includes(seat) ? "won" : "lost";
}
