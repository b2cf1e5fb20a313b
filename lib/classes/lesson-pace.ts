import { MINUTE } from "@/lib/contracts/limits";
import { apply, defaultAction, type MadeMove } from "@/lib/engine/apply";
import { seatsToMove } from "@/lib/engine/game";
import type { Setup } from "@/lib/engine/move";
import type { Timing } from "@/lib/engine/pace";
import { type GameState, makeGame, makeSeat, seatAt } from "@/lib/engine/state";
import { type Random, seededRandom } from "@/lib/odds/random";

// How a lesson with questions is paced, and how many answers that gets from each pupil.

/**
 * Everyone plays at once, and waits for the others only after five questions. The limit allows 30 seconds for each,
 * so one pupil who dreams can't hold a table to much under two questions a minute.
 */
export const questionTiming = { order: "rounds", turnsPerRound: 5, turnLimit: 150 } as const satisfies Timing;

/** How long a finished table looks at its result before its next game starts. */
export const RESULT_SECONDS = 12;

/** From pressing Roll to the die lying still, with a moment to notice that it is one's go. */
const ROLL_SECONDS = 2;
/** For the worker to notice a finished table, and for the screens to open the next game. */
const CHANGE_OVER_SECONDS = 4;
const TABLES = 12;

export type Plan = Setup & { turnLimit: number | null; players: number; minutes: number };

export type Pupils = {
  accuracy: number;
  /** How long one answer takes the pupil in this seat. */
  secondsToAnswer: (seat: number, random: Random) => number;
  secondsToShow: (move: MadeMove) => number;
};

/** Twelve seconds an answer on average: anything from 6 to 18. */
export const usualPupils: Pupils = {
  accuracy: 0.7,
  secondsToAnswer: (_, random) => 6 + random(13),
  secondsToShow: () => 3.5,
};

type Tally = { answers: number; waited: number };

/** One game, on a simulated clock. Gives the time at which it ended. */
function playGame(plan: Plan, pupils: Pupils, random: Random, start: number, tally: Tally): number {
  const { rules, players, turnLimit } = plan;
  const bell = plan.minutes * MINUTE;
  const dice = (): number[] => Array.from({ length: rules.dice }, () => random(rules.faces) + 1);
  let state: GameState = makeGame(Array.from({ length: players }, () => makeSeat(rules)));
  const clocks = state.seats.map(() => ({ now: start, deadline: start + (turnLimit ?? bell) }));
  let opened = start;
  while (state.status === "playing" && opened < bell) {
    const seat = seatsToMove(plan, state).reduce((a, b) => (seatAt(clocks, b).now < seatAt(clocks, a).now ? b : a));
    const clock = seatAt(clocks, seat);
    if (clock.now >= bell) return bell;
    const asked = seatAt(state.seats, seat).waiting.kind === "answer";
    const done = clock.now + (asked ? pupils.secondsToAnswer(seat, random) : ROLL_SECONDS);
    const inTime = done <= clock.deadline;
    if (asked && inTime && done <= bell) tally.answers += 1;
    clock.now = Math.min(done, clock.deadline);
    const right = inTime && random(100) < pupils.accuracy * 100;
    const applied = apply(plan, state, seat, asked ? { kind: "answer", right } : defaultAction(state, seat), dice);
    if (!applied.ok) throw new Error(`The simulation made a move that was refused: ${applied.error.key}`);
    const { state: next, move } = applied.value;
    const shown = move && inTime ? pupils.secondsToShow(move) : 0;
    clock.now += shown;
    clock.deadline += shown;
    if (next.round !== state.round || next.turn !== state.turn || next.status !== "playing") {
      opened = Math.max(...clocks.map(({ now }) => now));
      for (const other of clocks) {
        tally.waited += Math.min(opened, bell) - Math.min(other.now, bell);
        Object.assign(other, { now: opened, deadline: opened + (turnLimit ?? bell) });
      }
    }
    state = next;
  }
  return opened;
}

/** Plays some tables through the engine, game after game. The same plan always gives the same figures. */
export function simulateLesson(plan: Plan, pupils: Pupils): { answersEach: number; shareWaiting: number } {
  const random = seededRandom(1);
  const tally = { answers: 0, waited: 0 };
  const bell = plan.minutes * MINUTE;
  for (let table = 0; table < TABLES; table++) {
    for (let now = CHANGE_OVER_SECONDS; now < bell; now += RESULT_SECONDS + CHANGE_OVER_SECONDS) {
      now = playGame(plan, pupils, random, now, tally);
    }
  }
  const seats = TABLES * plan.players;
  return { answersEach: tally.answers / seats, shareWaiting: tally.waited / seats / bell };
}
