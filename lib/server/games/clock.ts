import { HOUR, MINUTE } from "@/lib/contracts/limits";
import { isRacing } from "@/lib/engine/places";
import { rollsAtOnce, waitsForReturn } from "@/lib/games/absence";
import { policyOf } from "@/lib/games/policy";
import { moveMessages } from "@/lib/server/chat/stored-messages";
import { quietHoursEnd } from "@/lib/server/notifications/quiet-hours";
import { type Draft, memberIn, raiseAlert, type SeatRow, type StoredGame } from "./stored-game";

const QUIET_HOURS_APPLY_FROM = HOUR;
/** A deadline that ended with the quiet hours would pass as its player wakes. */
const TIME_TO_WAKE_UP = HOUR;
export const WARN_FROM = 10 * MINUTE;
const LONGEST_WARNING = 6 * HOUR;

export function later(moment: Date, seconds: number): Date {
  return new Date(moment.getTime() + Math.round(seconds * 1000));
}

export function hasPassed(moment: Date | null, now: Date): boolean {
  return moment !== null && moment <= now;
}

function setDeadline(seat: SeatRow, deadline: Date, limit: number): void {
  seat.deadline = deadline;
  seat.warnAt = limit >= WARN_FROM ? later(deadline, -Math.min(limit / 4, LONGEST_WARNING)) : null;
}

export function endWait(seat: SeatRow): void {
  seat.waitingSince = seat.deadline = seat.warnAt = null;
}

/** One deadline covers the seat's whole turn or round. While the game is paused, its clock stands at the pause. */
export function beginWait(draft: Draft, seat: SeatRow): void {
  const { turnLimit, pausedAt } = draft.game;
  endWait(seat);
  seat.waitingSince = pausedAt ?? draft.now;
  if (rollsAtOnce(seat)) return;
  if (turnLimit !== null) setDeadline(seat, later(seat.waitingSince, turnLimit), turnLimit);
  raiseAlert(draft, seat.userId, "your-turn");
}

/** The one way to change who can play a seat. If it is that seat's go, its wait starts again. */
export function setPresence(
  draft: Draft,
  seat: SeatRow,
  change: Partial<Pick<SeatRow, "userId" | "away" | "lockedOut">>,
): void {
  const { userId = seat.userId, away = seat.away, lockedOut = seat.lockedOut } = change;
  if (userId === seat.userId && away === seat.away && lockedOut === seat.lockedOut) return;
  Object.assign(seat, { userId, away, lockedOut, misses: 0 });
  if (seat.waitingSince) beginWait(draft, seat);
}

export function setSeatAway(draft: Draft, seat: SeatRow, away: boolean): void {
  if (seat.away !== away) setPresence(draft, seat, { away });
}

/** To another device, whose player is there, or with null to none. What they wrote in the chat goes along. */
export function giveSeat(draft: Draft, seat: SeatRow, userId: string | null): void {
  if (draft.game.chatRevision > 0 && seat.userId !== userId) {
    const author = seat.kind !== "local" && seat.userId ? { userId: seat.userId } : { playerId: seat.id };
    draft.writes.push((tx) => moveMessages(tx, { gameId: seat.gameId }, author, userId));
    draft.game.chatRevision += 1;
  }
  setPresence(draft, seat, { userId, away: false, lockedOut: false });
}

export function pauseClock({ game, now }: Draft, by: "host" | "away"): void {
  game.pausedAt ??= now;
  game.pausedBy = by;
}

/** Everyone gets back the time that they had left. */
export function resumeClock(draft: Draft): void {
  const { game, now } = draft;
  const seconds = (now.getTime() - (game.pausedAt ?? now).getTime()) / 1000;
  game.pausedAt = game.pausedBy = null;
  for (const seat of draft.seats) {
    seat.waitingSince &&= later(seat.waitingSince, seconds);
    seat.deadline &&= later(seat.deadline, seconds);
    seat.warnAt &&= later(seat.warnAt, seconds);
    if (seat.waitingSince && !rollsAtOnce(seat)) raiseAlert(draft, seat.userId, "your-turn");
  }
}

function isDeserted({ game, seats }: StoredGame): boolean {
  const inPlay = seats.filter(({ resignedAt }) => resignedAt === null);
  return waitsForReturn(policyOf(game.origin), inPlay, ({ position }) => isRacing(game, { position, resigned: false }));
}

/**
 * Always starts from the turn's own deadline, so that changing the hours again and again can't add up. One that
 * comes forward still leaves an hour.
 */
function keepOutOfQuietHours(draft: Draft, seat: SeatRow): void {
  const { turnLimit } = draft.game;
  const person = memberIn(draft, seat.userId);
  if (!person || !seat.waitingSince || !seat.deadline || !turnLimit || turnLimit < QUIET_HOURS_APPLY_FROM) return;
  const due = later(seat.waitingSince, turnLimit);
  const morning = quietHoursEnd(person, due) ?? quietHoursEnd(person, later(due, -TIME_TO_WAKE_UP));
  const wanted = morning ? later(morning, TIME_TO_WAKE_UP) : due;
  const soonest = Math.min(seat.deadline.getTime(), later(draft.now, TIME_TO_WAKE_UP).getTime());
  const deadline = Math.max(wanted.getTime(), soonest);
  if (deadline !== seat.deadline.getTime()) setDeadline(seat, new Date(deadline), turnLimit);
}

/** Runs after every change: pauses a game that nobody is playing, and says when the worker is next needed. */
export function windClock(draft: Draft): void {
  const { game, seats, now, restUntil } = draft;
  game.dueAt = null;
  if (game.status !== "playing") return;
  // The end time stands through a pause, as a school bell does.
  game.dueAt = game.endsAt;
  const deserted = isDeserted(draft);
  if (deserted && !game.pausedAt) pauseClock(draft, "away");
  if (!deserted && game.pausedBy === "away") resumeClock(draft);
  if (game.pausedAt) return;
  for (const seat of seats.filter(({ waitingSince }) => waitingSince)) {
    keepOutOfQuietHours(draft, seat);
    const soonest = rollsAtOnce(seat) ? now : (seat.warnAt ?? seat.deadline);
    const due = soonest && restUntil && restUntil > soonest ? restUntil : soonest;
    if (due && (!game.dueAt || due < game.dueAt)) game.dueAt = due;
  }
}
