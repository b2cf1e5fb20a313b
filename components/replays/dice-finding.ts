import type { DiceReceipt } from "@/lib/client/dice-entropy";
import { type DiceRecord, verifyDice } from "@/lib/dice/verify";
import type { Setup } from "@/lib/engine/move";
import { type GameRecord, recheckGame } from "@/lib/engine/recheck";
import type { Areas } from "@/lib/i18n/areas";

type Words = Areas["replay"]["dice"];

/** Two messages, and the values for both. */
export type DiceFinding = {
  tone: "good" | "info" | "error";
  headline: keyof Words["headline"];
  detail: keyof Words["detail"];
  values?: Record<string, string | number>;
};

/** What can honestly be said of a game's dice, given what this browser kept from before it began. */
export function diceFinding(record: DiceRecord & GameRecord & Setup, receipt: DiceReceipt | null): DiceFinding {
  const failed = { tone: "error", headline: "failed" } as const;
  if (receipt && receipt.commitment !== record.fairness.commitment) return { ...failed, detail: "fingerprint" };
  const result = verifyDice(record);
  switch (result.verdict) {
    case "sealed":
      return { tone: "info", headline: "sealed", detail: "sealed" };
    case "wrong-seed":
      return { ...failed, detail: "seed" };
    case "wrong-roll": {
      const shown = record.moves.find(({ seq }) => seq === result.seq)?.dice ?? [];
      const values = { seq: result.seq, shown: shown.join(" + "), expected: result.expected.join(" + ") };
      return { ...failed, detail: "roll", values };
    }
    case "fair": {
      const rechecked = recheckGame(record, record);
      const altered = { tone: "error", headline: "altered" } as const;
      if ("seq" in rechecked) return { ...altered, detail: "move", values: { seq: rechecked.seq } };
      if (rechecked.verdict !== "lawful") return { ...altered, detail: "result" };
      const fair = { tone: "good", headline: "fair", values: { rolls: result.rolls } } as const;
      if (!receipt) return { ...fair, detail: "noReceipt" };
      if (!record.fairness.entropy.includes(receipt.entropy)) return { ...fair, tone: "info", detail: "leftOut" };
      return { ...fair, detail: "proven" };
    }
  }
}
