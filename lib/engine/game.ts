import type { MoveEvent } from "./events";
import { footingAfter, hasEvent, moveToken, readThrow, type Setup, type Throw } from "./move";
import { awardPlaces, hasFinished, isRacing } from "./places";
import { type GameState, makeSeat, type SeatState, seatAt } from "./state";

export type PlayedRoll = { state: GameState; from: number; to: number; events: MoveEvent[] };

/** How many turns a seat may take before it has to wait for someone else. */
export function turnsLeft(setup: Setup, state: GameState, seat: number): number {
  const player = seatAt(state.seats, seat);
  if (state.status !== "playing" || !isRacing(setup, player)) return 0;
  if (setup.rules.order === "turns") return state.turn === seat ? 1 : 0;
  return state.round * setup.rules.turnsPerRound - player.turns;
}

export function seatsToMove(setup: Setup, state: GameState): number[] {
  return state.seats.flatMap((_, seat) => (turnsLeft(setup, state, seat) > 0 ? [seat] : []));
}

function finish(setup: Setup, state: GameState): GameState {
  return { ...state, status: "finished", seats: awardPlaces(setup, state.seats, () => true) };
}

function passTurn(setup: Setup, state: GameState): GameState {
  const racing = state.seats.flatMap((player, seat) => (isRacing(setup, player) ? [seat] : []));
  const next = racing.find((seat) => seat > state.turn);
  return next === undefined ? { ...state, turn: seatAt(racing, 0), round: state.round + 1 } : { ...state, turn: next };
}

/** Wrong answers can hold a token back for ever, so a game ends once all who still race have given this many in a row. */
export const MOST_WRONG_IN_A_ROW = 20;

function isStuck(setup: Setup, { seats }: GameState): boolean {
  return seats.every((seat) => seat.wrongInARow >= MOST_WRONG_IN_A_ROW || !isRacing(setup, seat));
}

/** After a turn or a resignation: ends the game, closes the round or passes the turn, whichever is due. */
function settle(setup: Setup, state: GameState, turnIsOver: boolean): GameState {
  const { rules } = setup;
  const anyFinisher = state.seats.some((seat) => hasFinished(setup, seat));
  const racing = state.seats.filter((seat) => isRacing(setup, seat)).length;
  if (state.seats.every((seat) => seat.bot || seat.resigned)) {
    return anyFinisher ? finish(setup, state) : { ...state, status: "cancelled" };
  }
  const undecided = state.seats.some((seat) => hasFinished(setup, seat) && seat.place === null);
  const lastMayStop = rules.ending !== "everyone" || !anyFinisher;
  if (!undecided && racing === 1 && state.seats.length > 1 && lastMayStop) return finish(setup, state);
  if (rules.order === "rounds" && seatsToMove(setup, state).length > 0) return state;
  if (anyFinisher && (rules.ending === "first" || racing <= Number(lastMayStop))) return finish(setup, state);
  if (isStuck(setup, state)) return finish(setup, state);

  const placed = { ...state, seats: awardPlaces(setup, state.seats, (seat) => hasFinished(setup, seat)) };
  if (rules.order === "rounds") return { ...placed, round: state.round + 1 };
  return turnIsOver ? passTurn(setup, placed) : placed;
}

function bumpsOn({ board, rules }: Setup, square: number, events: MoveEvent[]): boolean {
  const moved = hasEvent({ events }, "stepped");
  return rules.collision === "bump" && moved && square !== rules.start && square !== board.size;
}

/** Plays a throw that leaves nothing to decide. It is for `apply`, which has checked the seat and the choices. */
export function playRoll(setup: Setup, state: GameState, seat: number, thrown: Throw): PlayedRoll {
  if (turnsLeft(setup, state, seat) === 0) throw new RangeError(`Seat ${seat} is not to move`);
  const player = seatAt(state.seats, seat);
  const move = moveToken(setup, player, readThrow(setup.rules, thrown));
  const { to, again, events } = move;
  const moved: SeatState = {
    ...player,
    ...footingAfter(player, move),
    rolls: player.rolls + 1,
    turns: again ? player.turns : player.turns + 1,
    wrongInARow: thrown.right ? 0 : player.wrongInARow + Number(thrown.right === false),
    waiting: { kind: "roll" },
  };
  if (hasFinished(setup, moved)) events.push({ type: "finished", turns: moved.turns });

  const bumps = bumpsOn(setup, to, events);
  const seats = state.seats.map((other, index) => {
    if (index === seat) return moved;
    if (!bumps || other.resigned || other.position !== to) return other;
    events.push({ type: "bumped", seat: index, from: to, to: setup.rules.start });
    return { ...other, position: setup.rules.start };
  });
  if (again) events.push({ type: "again" });

  const next = { ...state, seats };
  return { state: again ? next : settle(setup, next, true), from: player.position, to, events };
}

/** Takes a seat out of the race. A seat that has finished or resigned stays as it is. */
export function resignSeat(setup: Setup, state: GameState, seat: number): GameState {
  if (state.status !== "playing" || !isRacing(setup, seatAt(state.seats, seat))) return state;
  const seats = state.seats.map(
    (player, index): SeatState =>
      index === seat ? { ...player, resigned: true, streak: 0, waiting: { kind: "roll" } } : player,
  );
  return settle(setup, { ...state, seats }, state.turn === seat);
}

/** Ends a game before the rules do. Those who have finished keep their places, and the rest go by square. */
export function finishEarly(setup: Setup, state: GameState): GameState {
  if (state.status !== "playing") return state;
  return finish(setup, { ...state, seats: state.seats.map((seat) => ({ ...seat, waiting: { kind: "roll" } })) });
}

/** Adds a last seat at the start. It plays from this round on: the turns that it missed count as taken. */
export function admitLatecomer({ rules }: Setup, state: GameState): GameState {
  if (state.status !== "playing") return state;
  return { ...state, seats: [...state.seats, { ...makeSeat(rules), turns: (state.round - 1) * rules.turnsPerRound }] };
}
