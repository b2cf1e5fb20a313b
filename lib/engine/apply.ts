import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import {
  type Choice,
  choicesIn,
  type Decision,
  decisionOn,
  defaultChoice,
  recordedChoice,
  withChoice,
} from "./decisions";
import type { MoveEvent } from "./events";
import { playRoll, resignSeat, turnsLeft } from "./game";
import type { Footing, Setup, Throw } from "./move";
import type { Rules } from "./rules";
import { type GameState, seatAt } from "./state";

// The one door into the engine: players, bots, deadlines, the simulator and `verify` all change a game through `apply`.

export type Action = { kind: "roll" } | { kind: "resign" } | Choice;

/** Gives the dice of roll `n` of a seat. The engine has no randomness of its own. */
export type Dice = (seat: number, n: number) => number[];

export type MadeMove = Throw & { seat: number; from: number; to: number; events: MoveEvent[] };

/** There is no `move` after a resignation, nor while the throw still awaits a choice. */
export type Applied = { state: GameState; move: MadeMove | null };

export type Moved = Applied & { move: MadeMove };

export type Chooser = (footing: Footing, decision: Decision) => Choice;

/** What a seat may do now, besides resign. Nothing, unless it is to move. */
export function actionsFor(setup: Setup, state: GameState, seat: number): Action[] {
  if (turnsLeft(setup, state, seat) === 0) return [];
  const player = seatAt(state.seats, seat);
  return player.waiting.kind === "roll" ? [{ kind: "roll" }] : choicesIn(setup, player, player.waiting);
}

/** What is done for a seat that doesn't act, where nothing better is known. */
export function defaultAction(state: GameState, seat: number): Action {
  const { waiting } = seatAt(state.seats, seat);
  return waiting.kind === "roll" ? { kind: "roll" } : defaultChoice(waiting);
}

function impossibleDice(rules: Rules, dice: number[]): Failure | null {
  if (dice.length !== rules.dice) {
    return fail("invalid_input", "turnFailures.diceCount", { values: { count: dice.length, dice: rules.dice } });
  }
  const odd = dice.find((die) => !Number.isInteger(die) || die < 1 || die > rules.faces);
  return odd === undefined
    ? null
    : fail("invalid_input", "turnFailures.noSuchFace", { values: { face: odd, faces: rules.faces } });
}

function notOnOffer({ kind, dice }: Decision): Failure {
  return fail("invalid_input", `turnFailures.notOnOffer.${kind}`, { values: { last: dice.length - 1 }, field: kind });
}

function isSame(one: Choice, other: Choice): boolean {
  return Object.entries(one).every(([field, value]) => Reflect.get(other, field) === value);
}

function waitOrMove(setup: Setup, state: GameState, seat: number, thrown: Throw): Applied {
  const player = seatAt(state.seats, seat);
  const waiting = decisionOn(setup, player, thrown);
  if (waiting) return { state: { ...state, seats: state.seats.with(seat, { ...player, waiting }) }, move: null };
  const { state: next, from, to, events } = playRoll(setup, state, seat, thrown);
  return { state: next, move: { seat, ...thrown, from, to, events } };
}

/** The game after a seat's action, or the reason why the action isn't legal. */
export function apply(setup: Setup, state: GameState, seat: number, action: Action, dice: Dice): Result<Applied> {
  if (action.kind === "resign") return ok({ state: resignSeat(setup, state, seat), move: null });
  const player = state.seats[seat];
  if (!player || turnsLeft(setup, state, seat) === 0) return fail("not_your_turn", "turnFailures.notYourTurn");
  const { waiting } = player;
  if (action.kind === "roll") {
    if (waiting.kind !== "roll") return fail("stale_roll", "turnFailures.staleRoll");
    const thrown = dice(seat, player.rolls);
    return impossibleDice(setup.rules, thrown) ?? ok(waitOrMove(setup, state, seat, { dice: thrown }));
  }
  if (waiting.kind !== action.kind) return fail("stale_roll", "turnFailures.staleChoice");
  if (!choicesIn(setup, player, waiting).some((choice) => isSame(choice, action))) return notOnOffer(waiting);
  return ok(waitOrMove(setup, state, seat, withChoice(waiting, action)));
}

/** Applies a seat's actions until they have made a move. Where `choose` has no choice to give, it is refused. */
export function makeMove(
  setup: Setup,
  from: GameState,
  seat: number,
  dice: Dice,
  choose: (...args: Parameters<Chooser>) => Choice | null,
): Result<Moved> {
  for (let state = from; ; ) {
    const player = state.seats[seat];
    let action: Action = { kind: "roll" };
    if (player && player.waiting.kind !== "roll") {
      const choice = choose(player, player.waiting);
      if (!choice) return notOnOffer(player.waiting);
      action = choice;
    }
    const applied = apply(setup, state, seat, action, dice);
    if (!applied.ok) return applied;
    const { move } = applied.value;
    state = applied.value.state;
    if (move) return ok({ state, move });
  }
}

/** Plays a throw whose dice and choices are on record. A recorded choice that the rules don't ask for is left out. */
export function repeatMove(setup: Setup, state: GameState, seat: number, recorded: Throw): Result<Moved> {
  return makeMove(
    setup,
    state,
    seat,
    () => recorded.dice,
    (_, { kind }) => recordedChoice(kind, recorded),
  );
}
