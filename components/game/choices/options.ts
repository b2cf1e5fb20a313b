import type { ChoiceInput } from "@/lib/contracts/game-inputs";
import { choicesIn, type Waiting, withChoice } from "@/lib/engine/decisions";
import {
  type Footing,
  hasEvent,
  moveToken,
  readThrow,
  type Setup,
  type Throw,
  type TokenMove,
} from "@/lib/engine/move";

/** Where a throw takes a token: it comes down on `landing`, and ends on `square`. */
export type Landing = {
  way: "finish" | "restart" | "stay" | "charmed" | "ladder" | "snake" | "bounce" | "go";
  landing: number;
  square: number;
  again: boolean;
};

/** One of the choices that a throw offers. `steps` is its total before any nudge, and `lit` the square that picks it. */
export type Option = { choice: ChoiceInput["choice"]; steps: number; outcome: Landing; lit: number };

function wayOf({ board }: Setup, move: TokenMove): Landing["way"] {
  if (move.to === board.size) return "finish";
  if (hasEvent(move, "restarted")) return "restart";
  if (!hasEvent(move, "stepped")) return "stay";
  if (hasEvent(move, "charmed")) return "charmed";
  const jump = move.events.findLast(({ type }) => type === "climbed" || type === "slid");
  if (jump) return jump.type === "climbed" ? "ladder" : "snake";
  return hasEvent(move, "bounced") ? "bounce" : "go";
}

export function landingOf(setup: Setup, footing: Footing, thrown: Throw): Landing {
  const move = moveToken(setup, footing, readThrow(setup.rules, thrown));
  const jump = move.events.find(({ type }) => type === "climbed" || type === "slid");
  const landing = jump && "from" in jump ? jump.from : move.to;
  return { way: wayOf(setup, move), landing, square: move.to, again: move.again };
}

/** With cards, the first is to spend none. A question has no options here: its answers aren't the engine's. */
export function optionsOf(setup: Setup, seat: Footing & { waiting: Waiting }): Option[] {
  const { waiting } = seat;
  if (waiting.kind === "roll") return [];
  const options = choicesIn(setup, seat, waiting).flatMap((choice) => {
    if (choice.kind === "answer") return [];
    const thrown = withChoice(waiting, choice);
    return { choice, steps: readThrow(setup.rules, thrown).steps, outcome: landingOf(setup, seat, thrown) };
  });
  // A snake's head picks the charm, so sliding down is picked at its tail.
  const head = options.find(({ outcome }) => outcome.way === "charmed")?.outcome.landing;
  return options.map((option) => {
    const { landing, square } = option.outcome;
    return { ...option, lit: landing === head ? square : landing };
  });
}
