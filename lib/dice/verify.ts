import { commitTo } from "./commit";
import { rollDice } from "./roll";

export type DiceRecord = {
  fairness: { commitment: string; entropy: readonly string[]; seed: string | null };
  rules: { dice: number; faces: number };
  arrivals?: readonly unknown[];
  moves: readonly { seq: number; seat: number; dice: readonly number[] }[];
};

export type DiceVerdict =
  | { verdict: "fair"; rolls: number }
  /** The game isn't over, so its seed is still secret. */
  | { verdict: "sealed" }
  | { verdict: "wrong-seed" }
  | { verdict: "wrong-roll"; seq: number; expected: number[] };

/** Checks the seed against its commitment, then recomputes every roll. */
export function verifyDice({ fairness, rules, arrivals, moves }: DiceRecord): DiceVerdict {
  const { seed, entropy, commitment } = fairness;
  if (seed === null) return { verdict: "sealed" };
  if (!/^[0-9a-f]{64}$/.test(seed) || commitTo(seed) !== commitment) return { verdict: "wrong-seed" };
  const rollsMade = new Map<number, number>();
  for (const move of moves) {
    const n = rollsMade.get(move.seat) ?? 0;
    rollsMade.set(move.seat, n + 1);
    const expected = rollDice({ seed, entropy, latecomers: arrivals?.length }, rules, move.seat, n);
    if (expected.join() !== move.dice.join()) return { verdict: "wrong-roll", seq: move.seq, expected };
  }
  return { verdict: "fair", rolls: moves.length };
}
