import type { Failure } from "@/lib/contracts/result";
import { asAnimals } from "@/lib/contracts/tokens";
import { rollDice } from "@/lib/dice/roll";
import { type Action, apply, type Dice, type MadeMove } from "@/lib/engine/apply";
import { admitLatecomer, finishEarly, seatsToMove } from "@/lib/engine/game";
import { hasFinished, isRacing } from "@/lib/engine/places";
import { type GameState, progressOf, seatAt } from "@/lib/engine/state";
import { isForLittleOnes } from "@/lib/engine/traits";
import { askIfDue, closeQuestion } from "@/lib/server/questions/asking";
import { beginWait, endWait } from "./clock";
import { type Draft, isOver, memberIds, raiseAlert, type SeatRow, type StoredGame, stateOf } from "./stored-game";

// Where the engine meets a draft. Every action passes through here, whether from a page, the API, a bot or a deadline.

function runningState(stored: StoredGame): GameState {
  const state = stateOf(stored);
  if (!state) throw new Error("The game has not started");
  return state;
}

export function endGame(draft: Draft, status: "finished" | "cancelled"): void {
  // Once somebody is home there is a result, so it is too late to call the game off.
  if (status === "cancelled" && draft.seats.some((seat) => hasFinished(draft.game, seat))) {
    cutShort(draft, "host");
    return;
  }
  Object.assign(draft.game, { status, endedAt: draft.now, pausedAt: null, pausedBy: null });
  for (const seat of draft.seats) {
    endWait(seat);
    seat.pending = null;
  }
  if (draft.game.startedAt) for (const userId of memberIds(draft)) raiseAlert(draft, userId, "game-over");
}

function adoptState(draft: Draft, state: GameState): void {
  const { game } = draft;
  const newRound = state.round !== game.round;
  const toMove = seatsToMove(game, state);
  game.turn = state.turn;
  game.round = state.round;
  for (const seat of draft.seats) {
    const player = seatAt(state.seats, seat.seat);
    Object.assign(seat, progressOf(player), { pending: player.waiting.kind === "roll" ? null : player.waiting });
    if (!toMove.includes(seat.seat)) endWait(seat);
    else if (newRound || !seat.waitingSince) beginWait(draft, seat);
  }
  if (state.status !== "playing") endGame(draft, state.status);
}

export function beginPlay(draft: Draft): void {
  draft.game.status = "playing";
  draft.game.startedAt = draft.now;
  if (isForLittleOnes(draft.game.rules)) draft.seats = asAnimals(draft.seats);
  adoptState(draft, runningState(draft));
}

export function diceOf({ game, seats, seed }: StoredGame): Dice {
  const latecomers = seats.filter(({ arrivedAt }) => arrivedAt).length;
  return (seat, n) => rollDice({ seed, entropy: seats.map(({ entropy }) => entropy), latecomers }, game.rules, seat, n);
}

function recordMove({ game, moves, now }: Draft, seat: SeatRow, move: MadeMove, auto: boolean): void {
  game.lastSeq += 1;
  moves.push({
    gameId: game.id,
    seq: game.lastSeq,
    ...move,
    chosen: move.chosen ?? null,
    card: move.card ?? null,
    right: move.right ?? null,
    asked: closeQuestion(seat, move.right),
    auto,
    round: game.round,
    at: now,
  });
}

/** Does what the engine makes of a seat's action, or gives its refusal. `auto` says that the server acts for the seat. */
export function playAction(draft: Draft, seat: SeatRow, action: Action, auto = false): Failure | null {
  const applied = apply(draft.game, runningState(draft), seat.seat, action, diceOf(draft));
  if (!applied.ok) return applied;
  const { state, move } = applied.value;
  if (move) recordMove(draft, seat, move, auto);
  adoptState(draft, state);
  // When the server moves for a person, it makes the whole move at once, so they would never see the card.
  if (!auto || seat.kind === "bot") askIfDue(draft, seat);
  return null;
}

/** Does nothing to a seat that is out of the race already. */
export function playResignation(draft: Draft, seat: SeatRow): void {
  const { game, now } = draft;
  if (isOver(game) || !isRacing(game, { position: seat.position, resigned: seat.resignedAt !== null })) return;
  playAction(draft, seat, { kind: "resign" });
  Object.assign(seat, { resignedAt: now, resignedAfterSeq: game.lastSeq, away: false, lockedOut: false, claims: [] });
}

/** Finishes a running game, with places by square. */
export function cutShort(draft: Draft, by: "host" | "time"): void {
  draft.game.cutShortBy = by;
  adoptState(draft, finishEarly(draft.game, runningState(draft)));
}

/** Brings the one seat that `sitDown` adds into a running game. */
export function playArrival(draft: Draft, sitDown: () => void): void {
  const state = admitLatecomer(draft.game, runningState(draft));
  sitDown();
  // A record is put in order by its times, in which an arrival would come before a resignation of the same instant.
  const resignations = draft.seats.map(({ resignedAt }) => (resignedAt?.getTime() ?? 0) + 1);
  const arrivedAt = new Date(Math.max(draft.now.getTime(), ...resignations));
  Object.assign(seatAt(draft.seats, draft.seats.length - 1), { arrivedAt, arrivedAfterSeq: draft.game.lastSeq });
  adoptState(draft, state);
}
