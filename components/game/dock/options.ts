import type { Mark } from "@/components/board/marks";
import type { Seat } from "@/lib/contracts/game";
import { moveToken, readThrow, type Setup, type TokenMove } from "@/lib/engine/move";

/** One die of a pick-one throw, and what choosing it would do. */
export type Option = { die: number; value: number; outcome: string; mark: Mark };

function outcomeOf({ board }: Setup, { to, events }: TokenMove): string {
  const types = events.map(({ type }) => type);
  if (to === board.size) return "Finish!";
  if (types.includes("restarted")) return "Back to the start";
  if (!types.includes("stepped")) return "Stay put";
  const jump = types.findLast((type) => type === "climbed" || type === "slid");
  if (jump) return `${jump === "climbed" ? "Ladder" : "Snake"} to ${to}`;
  return `${types.includes("bounced") ? "Bounce" : "Go"} to ${to}`;
}

export function optionsOf(setup: Setup, seat: Pick<Seat, "position" | "streak" | "pending">): Option[] {
  const dice = seat.pending ?? [];
  return dice.map((value, die) => {
    const move = moveToken(setup, seat, readThrow(setup.rules, { dice, chosen: die }));
    const outcome = `${outcomeOf(setup, move)}${move.again ? ", roll again" : ""}`;
    return { die, value, outcome, mark: { square: move.to, tone: "option", label: String(value) } };
  });
}
