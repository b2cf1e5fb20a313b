import { readStored, writeStored } from "./stored";

const ENTROPY_BYTES = 16;

/** What this browser saw and sent before a game began. */
export type DiceReceipt = { commitment: string; entropy: string };

function keyFor(gameId: string): string {
  return `dice-receipt:v1:${gameId}`;
}

export function diceReceipt(gameId: string): DiceReceipt | null {
  const { commitment, entropy } = (readStored("localStorage", keyFor(gameId)) ?? {}) as Partial<DiceReceipt>;
  return typeof commitment === "string" && typeof entropy === "string" ? { commitment, entropy } : null;
}

/**
 * This browser's share of a game's dice, to send with a join or a start. Asking for the commitment makes sure that
 * the server was bound to its seed first. A retry gets the same entropy, and the first receipt is never replaced.
 */
export function entropyFor({ id, fairness }: { id: string; fairness: { commitment: string } }): string {
  const kept = diceReceipt(id);
  if (kept) return kept.entropy;
  const bytes = crypto.getRandomValues(new Uint8Array(ENTROPY_BYTES));
  const entropy = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  writeStored("localStorage", keyFor(id), { commitment: fairness.commitment, entropy });
  return entropy;
}
