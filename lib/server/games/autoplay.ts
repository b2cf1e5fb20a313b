import { randomInt } from "node:crypto";
import type { Action } from "@/lib/engine/apply";
import { defaultChoice } from "@/lib/engine/decisions";
import { rollsAtOnce } from "@/lib/games/absence";
import { answerWith, botAccuracy, randomChooser } from "@/lib/odds/strategy";
import { fastestChooser } from "@/lib/server/odds/strategy";
import { hasPassed, later, setSeatAway, windClock } from "./clock";
import { cutShort, endGame, playAction } from "./play";
import { type Draft, memberIds, raiseAlert, type SeatRow } from "./stored-game";

const MISSES_UNTIL_AWAY = 3;
/** A commit ends with the move that takes it past this many events: about forty ordinary moves. */
const EVENTS_PER_COMMIT = 60;
/** Bots can have thousands of rolls to make. Past an ordinary game's length, or with huge moves, they take their time. */
const UNHURRIED = { afterMoves: 1000, afterEvents: 2 * EVENTS_PER_COMMIT, eventsPerSecond: 100 };

async function actionFor({ game, seats }: Draft, seat: SeatRow): Promise<Action> {
  if (!seat.pending) return { kind: "roll" };
  if (seat.pending.kind === "answer")
    return seat.botLevel ? answerWith(botAccuracy[seat.botLevel], randomInt) : defaultChoice(seat.pending);
  // On some boards random picks never get home, so bots that are left to themselves all play well.
  const againstPeople = seats.some((other) => other.kind !== "bot" && other.place === null && !other.resignedAt);
  if (seat.botLevel === "easy" && againstPeople) return randomChooser(game, randomInt)(seat, seat.pending);
  return (await fastestChooser({ board: game.board, rules: game.rules }))(seat, seat.pending);
}

/** One whole move: the throw, unless it has been made, and every choice that follows. */
async function rollFor(draft: Draft, seat: SeatRow): Promise<void> {
  do {
    const refusal = playAction(draft, seat, await actionFor(draft, seat), true);
    if (refusal) throw new Error(`The server's own move was refused: ${refusal.error.key}`);
  } while (seat.pending);
}

async function meetDeadline(draft: Draft, seat: SeatRow): Promise<void> {
  if (!hasPassed(seat.deadline, draft.now)) {
    if (hasPassed(seat.warnAt, draft.now)) {
      raiseAlert(draft, seat.userId, "time-nearly-up");
      seat.warnAt = null;
    }
    return;
  }
  // The deadline goes, or moves to the future, with the seat's last roll of this turn or round.
  while (hasPassed(seat.deadline, draft.now)) await rollFor(draft, seat);
  seat.misses += 1;
  if (seat.misses >= MISSES_UNTIL_AWAY) setSeatAway(draft, seat, true);
}

function eventsIn({ moves }: Draft): number {
  return moves.reduce((sum, { events }) => sum + events.length, 0);
}

/** Does what is due by the state of the game, not by who was asked to look, so doing it twice is harmless. */
export async function playWhatIsDue(draft: Draft): Promise<null> {
  const { game } = draft;
  if (game.status === "playing" && hasPassed(game.endsAt, draft.now)) cutShort(draft, "time");
  if (game.status === "playing" && memberIds(draft).size === 0) endGame(draft, "cancelled");
  windClock(draft);
  if (game.pausedAt) return null;
  const isFull = (): boolean => eventsIn(draft) >= EVENTS_PER_COMMIT;
  for (const seat of draft.seats) if (!isFull()) await meetDeadline(draft, seat);
  while (!isFull()) {
    windClock(draft);
    const seat = draft.seats.find((other) => other.waitingSince && rollsAtOnce(other));
    if (!seat || game.pausedAt) return null;
    await rollFor(draft, seat);
  }
  const events = eventsIn(draft);
  if (game.lastSeq > UNHURRIED.afterMoves || events > UNHURRIED.afterEvents) {
    draft.restUntil = later(draft.now, events / UNHURRIED.eventsPerSecond);
  }
  return null;
}
