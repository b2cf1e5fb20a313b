import type { DiceReceipt } from "@/lib/client/dice-entropy";
import { type DiceRecord, verifyDice } from "@/lib/dice/verify";
import type { Setup } from "@/lib/engine/move";
import { type GameRecord, recheckGame } from "@/lib/engine/recheck";

export type DiceFinding = { tone: "good" | "info" | "error"; headline: string; detail: string };

/** What can honestly be said of a game's dice, given what this browser kept from before it began. */
export function diceFinding(record: DiceRecord & GameRecord & Setup, receipt: DiceReceipt | null): DiceFinding {
  const failed = (detail: string): DiceFinding => ({ tone: "error", headline: "The dice fail the check.", detail });
  if (receipt && receipt.commitment !== record.fairness.commitment) {
    return failed("The fingerprint is not the one that this browser saw before the game began.");
  }
  const result = verifyDice(record);
  switch (result.verdict) {
    case "sealed":
      return {
        tone: "info",
        headline: "Come back when the game is over.",
        detail: "Until then the secret number stays secret, or players could work out their next rolls.",
      };
    case "wrong-seed":
      return failed("The secret number doesn't match its fingerprint.");
    case "wrong-roll": {
      const shown = record.moves.find(({ seq }) => seq === result.seq)?.dice ?? [];
      return failed(`Move ${result.seq} shows ${shown.join(" and ")}, but should be ${result.expected.join(" and ")}.`);
    }
    case "fair": {
      const rechecked = recheckGame(record, record);
      if (rechecked.verdict !== "lawful") {
        const detail =
          "seq" in rechecked
            ? `Move ${rechecked.seq} is not what its dice and the rules give.`
            : "The result is not where the moves lead.";
        return { tone: "error", headline: "The dice match, but the replay doesn't.", detail };
      }
      const headline = result.rolls === 1 ? "The one roll matches." : `All ${result.rolls} rolls match.`;
      if (!receipt) {
        const detail =
          "This browser kept no fingerprint from before the game, so this shows only that the record agrees with itself. For the full proof, check on the device that you joined with.";
        return { tone: "good", headline, detail };
      }
      if (!record.fairness.entropy.includes(receipt.entropy)) {
        const detail =
          "No roll was changed after the start. But this browser's own random number is not in the mix. That is expected only if you had no seat, or joined on another device.";
        return { tone: "info", headline, detail };
      }
      const detail =
        "This browser kept the fingerprint and its own random number from before the game, and both match. So nobody chose the rolls, and none was changed after the start.";
      return { tone: "good", headline, detail };
    }
  }
}
