import { type Board, jumpFrom } from "./board";
import type { MoveEvent } from "./events";
import type { Rules } from "./rules";

export type Setup = { board: Board; rules: Rules };

/** What a player can do about a throw under Tactics: keep their cards, nudge either way, or spend a charm. */
export const cardPlays = ["none", "back", "forward", "charm"] as const;

export type CardPlay = (typeof cardPlays)[number];

/**
 * The dice as they fell, and what was decided about them. Each field is there only if its decision came up: `chosen`
 * is the index of the one die that counts, and `right` says how a question was answered.
 */
export type Throw = { dice: number[]; chosen?: number; card?: CardPlay; right?: boolean };

/** All that the rules want to know about a throw. Throws with equal readings move a token alike. */
export type ThrowReading = { steps: number; earnsAgain: boolean; enters: boolean } & Pick<Throw, "card" | "right">;

/** All of a seat that bears on its next move. `streak` counts the extra rolls earned so far in this turn. */
export type Footing = { position: number; streak: number; nudgesSpent: number; charmsSpent: number };

export type TokenMove = { to: number; again: boolean; events: MoveEvent[] };

/** From this streak on, a roll that would earn another falls under `thirdAgain`. */
export const STREAK_LIMIT = 2;

function entryFaces(rules: Rules): number[] {
  return rules.entry === "one-or-max" ? [1, rules.faces] : [rules.faces];
}

export function readThrow(rules: Rules, { dice, chosen, card, right }: Throw): ThrowReading {
  const counted = chosen === undefined ? dice : dice.slice(chosen, chosen + 1);
  return {
    steps: counted.reduce((sum, die) => sum + die, 0),
    earnsAgain:
      (rules.again === "max" && counted.every((die) => die === rules.faces)) ||
      (rules.again === "doubles" && dice.every((die) => die === dice[0])),
    enters: rules.entry === "any" || counted.some((die) => entryFaces(rules).includes(die)),
    card,
    right,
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

/** One answer covers a whole chain: a right one takes only ladders, and a wrong one only snakes. */
function takeJumps({ board, rules }: Setup, { to: landing, events }: Walk, { card, right }: ThrowReading): Walk {
  let square = landing;
  let end = jumpFrom(board, square);
  if (end === undefined) return { to: square, events };
  if (card === "charm" && end < square) return { to: square, events: [...events, { type: "charmed", square }] };
  const answered = rules.ask === "jumps" && right !== undefined;
  if (answered) events.push({ type: "answered", right });
  while (end !== undefined) {
    if (answered && right !== end > square) {
      events.push({ type: right ? "escaped" : "missed", square });
      break;
    }
    events.push({ type: end > square ? "climbed" : "slid", from: square, to: end });
    square = end;
    end = rules.chains ? jumpFrom(board, square) : undefined;
  }
  return { to: square, events };
}

function walkBy(setup: Setup, position: number, steps: number, reading: ThrowReading): TokenMove {
  const { size } = setup.board;
  const walk = step(setup, position, steps);
  if (!walk)
    return { to: position, again: reading.earnsAgain, events: [{ type: "overshot", needed: size - position }] };
  const { to, events } = takeJumps(setup, walk, reading);
  return { to, again: reading.earnsAgain && to !== size, events };
}

function following(event: MoveEvent, move: TokenMove): TokenMove {
  return { ...move, events: [event, ...move.events] };
}

function playThrow(setup: Setup, { position, streak }: Footing, reading: ThrowReading): TokenMove {
  const { rules } = setup;
  if (reading.earnsAgain && streak >= STREAK_LIMIT && rules.thirdAgain !== "allow") {
    return rules.thirdAgain === "forfeit"
      ? { to: position, again: false, events: [{ type: "voided" }] }
      : { to: rules.start, again: false, events: [{ type: "restarted", from: position, to: rules.start }] };
  }
  if (position === rules.start && !reading.enters) {
    return { to: position, again: reading.earnsAgain, events: [{ type: "waited", needs: entryFaces(rules) }] };
  }
  const { steps, card } = reading;
  if (card !== "forward" && card !== "back") return walkBy(setup, position, steps, reading);
  const by = card === "forward" ? 1 : -1;
  return following({ type: "nudged", by }, walkBy(setup, position, steps + by, reading));
}

/** One token's roll, without the other players: question, third-again, entry, nudge, step, finish rule, jump, roll again. */
export function moveToken(setup: Setup, footing: Footing, reading: ThrowReading): TokenMove {
  const { right } = reading;
  if (setup.rules.ask !== "roll" || right === undefined) return playThrow(setup, footing, reading);
  const move = right ? playThrow(setup, footing, reading) : { to: footing.position, again: false, events: [] };
  return following({ type: "answered", right }, move);
}

export function hasEvent({ events }: { events: readonly MoveEvent[] }, ...types: MoveEvent["type"][]): boolean {
  return events.some(({ type }) => types.includes(type));
}

export function footingAfter({ streak, nudgesSpent, charmsSpent }: Footing, { to, again, events }: TokenMove): Footing {
  const after = { position: to, streak: again ? streak + 1 : 0, nudgesSpent, charmsSpent };
  for (const { type } of events) {
    if (type === "nudged") after.nudgesSpent++;
    if (type === "charmed") after.charmsSpent++;
  }
  return after;
}
