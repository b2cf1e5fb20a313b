import { rollDice } from "@/lib/dice/roll";
import { playRoll, resignSeat, seatsToMove } from "@/lib/engine/game";
import type { Throw } from "@/lib/engine/move";
import { isRacing } from "@/lib/engine/places";
import { type GameState, seatAt } from "@/lib/engine/state";
import { beginWait, endWait } from "./clock";
import { type Draft, isOver, memberIds, raiseAlert, type SeatRow, type StoredGame, stateOf } from "./stored-game";

// Where the engine meets a draft. Every roll passes through here, whether from a page, the API, a bot or a deadline.

function runningState(stored: StoredGame): GameState {
  const state = stateOf(stored);
  if (!state) throw new Error("The game has not started");
  return state;
}

export function endGame(draft: Draft, status: "finished" | "cancelled"): void {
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
    const { position, rolls, turns, streak, place } = seatAt(state.seats, seat.seat);
    Object.assign(seat, { position, rolls, turns, streak, place });
    if (!toMove.includes(seat.seat)) endWait(seat);
    else if (newRound || !seat.waitingSince) beginWait(draft, seat);
  }
  if (state.status !== "playing") endGame(draft, state.status);
}

export function beginPlay(draft: Draft): void {
  draft.game.status = "playing";
  draft.game.startedAt = draft.now;
  adoptState(draft, runningState(draft));
}

/** The dice of a seat's next roll. */
export function nextDice({ game, seats, seed }: StoredGame, seat: SeatRow): number[] {
  return rollDice({ seed, entropy: seats.map(({ entropy }) => entropy) }, game.rules, seat.seat, seat.rolls);
}

export function playThrow(draft: Draft, seat: SeatRow, { dice, chosen }: Throw, auto: boolean): void {
  const { game, now } = draft;
  const { state, from, to, events } = playRoll(game, runningState(draft), seat.seat, { dice, chosen });
  game.lastSeq += 1;
  draft.moves.push({
    gameId: game.id,
    seq: game.lastSeq,
    seat: seat.seat,
    dice,
    chosen: chosen ?? null,
    from,
    to,
    auto,
    round: game.round,
    events,
    at: now,
  });
  seat.pending = null;
  adoptState(draft, state);
}

/** Does nothing to a seat that is out of the race already. */
export function playResignation(draft: Draft, seat: SeatRow): void {
  const { game, now } = draft;
  if (isOver(game) || !isRacing(game, { position: seat.position, resigned: seat.resignedAt !== null })) return;
  const state = resignSeat(game, runningState(draft), seat.seat);
  Object.assign(seat, { resignedAt: now, resignedAfterSeq: game.lastSeq, pending: null, away: false, claims: [] });
  adoptState(draft, state);
}
