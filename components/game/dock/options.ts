import type { Mark } from "@/components/board/marks";
import type { Seat } from "@/lib/contracts/game";
import type { ChoiceInput } from "@/lib/contracts/game-inputs";
import { choicesIn, withChoice } from "@/lib/engine/decisions";
import { type Footing, moveToken, readThrow, type Setup, type TokenMove } from "@/lib/engine/move";

/** One of the choices that a throw offers, and what making it would do. */
export type Option = { choice: ChoiceInput["choice"]; value: number; outcome: string; mark: Mark };

function outcomeOf({ board }: Setup, { to, events }: TokenMove): string {
  const types = events.map(({ type }) => type);
  if (to === board.size) return "Finish!";
  if (types.includes("restarted")) return "Back to the start";
  if (!types.includes("stepped")) return "Stay put";
  const jump = types.findLast((type) => type === "climbed" || type === "slid");
  if (jump) return `${jump === "climbed" ? "Ladder" : "Snake"} to ${to}`;
  return `${types.includes("bounced") ? "Bounce" : "Go"} to ${to}`;
}

export function optionsOf(setup: Setup, seat: Footing & Pick<Seat, "waiting">): Option[] {
  const { waiting } = seat;
  if (waiting.kind === "roll") return [];
  return choicesIn(setup, seat, waiting).flatMap((choice) => {
    if (choice.kind === "answer") return [];
    const reading = readThrow(setup.rules, withChoice(waiting, choice));
    const move = moveToken(setup, seat, reading);
    const outcome = `${outcomeOf(setup, move)}${move.again ? ", roll again" : ""}`;
    return {
      choice,
      value: reading.steps,
      outcome,
      mark: { square: move.to, tone: "option", label: String(reading.steps) },
    };
  });
}
