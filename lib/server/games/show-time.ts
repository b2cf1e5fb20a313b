import { HOUR } from "@/lib/contracts/limits";
import type { MoveEvent } from "@/lib/engine/events";
import { later } from "./clock";
import type { Draft, MoveRow } from "./stored-game";

// A screen offers Roll only once it has shown the moves before, so that time is not taken from a player's limit.

/** From the lobby to a lit Roll button. */
export const SECONDS_TO_OPEN = 2.5;
const LONGEST_MOVE = 4.5;
/** Screens hurry through a long queue. In rounds they also show different players' moves at once. */
const LONGEST_QUEUE = { turns: 30, rounds: LONGEST_MOVE };

const INSTANT: readonly MoveEvent["type"][] = ["again", "nudged"];

/** No less than the board takes to show a move. */
export function secondsToShow({ events }: Pick<MoveRow, "events">): number {
  const parts = events.map((event) =>
    event.type === "stepped" ? Math.min(1.5, 0.2 * (event.to - event.from)) : INSTANT.includes(event.type) ? 0 : 1.7,
  );
  return Math.min(
    LONGEST_MOVE,
    parts.reduce((sum, part) => sum + part, 1),
  );
}

function secondsForAll({ game, moves }: Draft): number {
  const queues = new Map<number, number>();
  for (const move of moves) {
    const queue = game.rules.order === "rounds" ? move.seat : 0;
    queues.set(queue, (queues.get(queue) ?? 0) + secondsToShow(move));
  }
  return Math.min(Math.max(...queues.values()), LONGEST_QUEUE.turns);
}

/** The game has just started, or a latecomer has just sat down. */
function screensAreOpening({ game, seats, now }: Draft): boolean {
  return [game.startedAt, ...seats.map(({ arrivedAt }) => arrivedAt)].some((moment) => moment && moment >= now);
}

/** Runs once for each change: puts off the deadline of whoever has to wait for their screen before they can roll. */
export function allowForShowing(draft: Draft): void {
  const { game, moves, now } = draft;
  if (game.turnLimit === null || game.turnLimit >= HOUR) return;
  const needed = moves.length > 0 ? secondsForAll(draft) : screensAreOpening(draft) ? SECONDS_TO_OPEN : 0;
  if (needed === 0) return;
  const rollers = new Set(moves.filter(({ auto }) => !auto).map(({ seat }) => seat));
  // In turns, a roll by hand proves that its player's screen had caught up.
  const caughtUp = game.rules.order === "turns" && rollers.size > 0;
  const backlog = caughtUp ? 0 : Math.max(0, ((game.shownAt ?? now).getTime() - now.getTime()) / 1000);
  const seconds = Math.min(backlog, LONGEST_QUEUE[game.rules.order]) + needed;
  game.shownAt = later(now, seconds);
  for (const seat of draft.seats) {
    if (seat.waitingSince?.getTime() !== now.getTime() && !rollers.has(seat.seat)) continue;
    seat.deadline &&= later(seat.deadline, seconds);
    seat.warnAt &&= later(seat.warnAt, seconds);
  }
}
