import { type Board, jumpFrom } from "./board";
import type { MoveEvent } from "./events";
import type { Rules } from "./rules";

export type Setup = { board: Board; rules: Rules };

/** The dice as they fell, and what was decided about them. `chosen` is the index of the one die that counts. */
export type Throw = { dice: number[]; chosen?: number };

/** All that the rules want to know about a throw. Throws with equal readings move a token alike. */
export type Reading = { steps: number; earnsAgain: boolean; enters: boolean };

/** All of a seat that bears on its next move. `streak` counts the extra rolls earned so far in this turn. */
export type Footing = { position: number; streak: number };

export type TokenMove = { to: number; again: boolean; events: MoveEvent[] };

/** From this streak on, a roll that would earn another falls under `thirdAgain`. */
export const STREAK_LIMIT = 2;

function entryFaces(rules: Rules): number[] {
  return rules.entry === "one-or-max" ? [1, rules.faces] : [rules.faces];
}

export function readThrow(rules: Rules, { dice, chosen }: Throw): Reading {
  const counted = chosen === undefined ? dice : dice.slice(chosen, chosen + 1);
  return {
    steps: counted.reduce((sum, die) => sum + die, 0),
    earnsAgain:
      (rules.again === "max" && counted.every((die) => die === rules.faces)) ||
      (rules.again === "doubles" && dice.every((die) => die === dice[0])),
    enters: rules.entry === "any" || counted.some((die) => entryFaces(rules).includes(die)),
  };
}

type Walk = Pick<TokenMove, "to" | "events">;

function step({ board, rules }: Setup, from: number, steps: number): Walk | null {
  const excess = from + steps - board.size;
  if (excess > 0 && rules.finish === "stay") return null;
  const furthest = Math.min(from + steps, board.size);
  const events: MoveEvent[] = [{ type: "stepped", from, to: furthest }];
  if (excess <= 0 || rules.finish === "overshoot") return { to: furthest, events };
  const to = Math.max(1, board.size - excess);
  return { to, events: [...events, { type: "bounced", from: board.size, to }] };
}

function takeJumps({ board, rules }: Setup, { to: landing, events }: Walk): Walk {
  let square = landing;
  for (let end = jumpFrom(board, square); end !== undefined; end = jumpFrom(board, square)) {
    events.push({ type: end > square ? "climbed" : "slid", from: square, to: end });
    square = end;
    if (!rules.chains) break;
  }
  return { to: square, events };
}

/** One token's roll, without the other players: third-again, entry, step, finish rule, jump, roll again. */
export function moveToken(setup: Setup, { position, streak }: Footing, reading: Reading): TokenMove {
  const { board, rules } = setup;
  if (reading.earnsAgain && streak >= STREAK_LIMIT && rules.thirdAgain !== "allow") {
    return rules.thirdAgain === "forfeit"
      ? { to: position, again: false, events: [{ type: "voided" }] }
      : { to: rules.start, again: false, events: [{ type: "restarted", from: position, to: rules.start }] };
  }
  if (position === rules.start && !reading.enters) {
    return { to: position, again: reading.earnsAgain, events: [{ type: "waited", needs: entryFaces(rules) }] };
  }
  const walk = step(setup, position, reading.steps);
  if (!walk) {
    return { to: position, again: reading.earnsAgain, events: [{ type: "overshot", needed: board.size - position }] };
  }
  const { to, events } = takeJumps(setup, walk);
  return { to, again: reading.earnsAgain && to !== board.size, events };
}
