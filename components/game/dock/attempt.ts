import { readStored, writeStored } from "@/lib/client/stored";
import type { Game } from "@/lib/contracts/game";
import type { ChoiceInput, RollInput } from "@/lib/contracts/game-inputs";

/** One press. It names the roll by its number, so sending it again can never make a second one. */
export type Attempt = (RollInput & { kind: "roll" | "rollAll" }) | (ChoiceInput & { kind: "choose" });

const KEY = "unsent-roll:v2";

/** False once the game shows that the attempt has been made, by whichever request, tab or deadline. */
export function isOpen(attempt: Attempt, game: Game): boolean {
  const seat = game.seats[attempt.seat];
  return (
    game.id === attempt.gameId &&
    game.toMove.includes(attempt.seat) &&
    seat?.rolls === attempt.n &&
    seat.waiting.kind === (attempt.kind === "choose" ? attempt.choice.kind : "roll")
  );
}

/** Carries a press across the reload that brings a new build. */
export function keepAttempt(attempt: Attempt): void {
  writeStored("sessionStorage", KEY, attempt);
}

export function takeKeptAttempt(): Attempt | null {
  const attempt = readStored("sessionStorage", KEY) as Attempt | null;
  writeStored("sessionStorage", KEY, null);
  return attempt;
}
