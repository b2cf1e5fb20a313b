import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { inArray, lte } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { games } from "@/db/schema/games";
import type { Action } from "@/lib/engine/apply";
import { defaultChoice } from "@/lib/engine/decisions";
import { answerWith, botAccuracy, randomChooser } from "@/lib/odds/policy";
import { fastestChooser } from "@/lib/server/odds/policy";
import { failureFor } from "@/lib/server/platform/guard";
import { changeGame } from "./change";
import { hasPassed, rollsAtOnce, setSeatAway, windClock } from "./clock";
import { cutShort, playAction } from "./play";
import { type Draft, raiseAlert, type SeatRow } from "./stored-game";

const MISSES_UNTIL_AWAY = 3;
/** Bots that are left to themselves play on in commits of about this size. */
const MOVES_PER_COMMIT = 200;
const GAMES_PER_CLAIM = 8;
/** If a server dies with a claim, another takes the game up after this long. */
const CLAIM_SECONDS = 5;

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

/** Does what is due by the state of the game, not by who was asked to look, so doing it twice is harmless. */
async function playWhatIsDue(draft: Draft): Promise<null> {
  if (draft.game.status === "playing" && hasPassed(draft.game.endsAt, draft.now)) cutShort(draft, "time");
  windClock(draft);
  if (draft.game.pausedAt) return null;
  for (const seat of draft.seats) await meetDeadline(draft, seat);
  while (draft.moves.length < MOVES_PER_COMMIT) {
    windClock(draft);
    const seat = draft.seats.find((other) => other.waitingSince && rollsAtOnce(other));
    if (!seat || draft.game.pausedAt) break;
    await rollFor(draft, seat);
  }
  return null;
}

/**
 * Rolls for bots, away seats and missed deadlines. True when more games may be due. After `patienceMs` it returns
 * and leaves slow games to finish, so that one that waits for its odds doesn't hold up the rest.
 */
export async function playDueGames(patienceMs?: number): Promise<boolean> {
  const due = db()
    .select({ id: games.id })
    .from(games)
    .where(lte(games.dueAt, databaseNow))
    .orderBy(games.dueAt)
    .limit(GAMES_PER_CLAIM)
    .for("no key update", { skipLocked: true });
  const claimed = await db()
    .update(games)
    .set({ dueAt: secondsFromNow(CLAIM_SECONDS) })
    .where(inArray(games.id, due))
    .returning({ id: games.id });
  const played = Promise.all(claimed.map(({ id }) => changeGame(id, playWhatIsDue).catch(failureFor)));
  await (patienceMs === undefined ? played : Promise.race([played, sleep(patienceMs, null, { ref: false })]));
  return claimed.length >= GAMES_PER_CLAIM;
}
