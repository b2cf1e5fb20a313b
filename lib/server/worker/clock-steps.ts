import { and, eq, gt, isNotNull, isNull, notBetween, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { type Database, db, prepared } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { mailTokens, users } from "@/db/schema/accounts";
import { seasons } from "@/db/schema/circles";
import { lessons } from "@/db/schema/classes";
import { clockReading } from "@/db/schema/clock-reading";
import { challenges } from "@/db/schema/credentials";
import { deviceLinks, rejoinRequests } from "@/db/schema/devices";
import { followUps } from "@/db/schema/follow-ups";
import { games, seats } from "@/db/schema/games";
import { groupMembers, groups } from "@/db/schema/groups";
import { rateLimits } from "@/db/schema/limits";
import { members } from "@/db/schema/members";
import { outbox, webhooks } from "@/db/schema/notifications";
import { ownerLinks } from "@/db/schema/owner";
import { receipts } from "@/db/schema/receipts";
import { HOUR } from "@/lib/contracts/limits";
import { log } from "@/lib/server/platform/log";

// When the computer's clock is set back, every running timer is moved back with it, and so keeps the time that it had
// left. When the clock is put right, they move forward again. What has happened keeps the time that it was given.

/** A smaller step isn't worth a write. It also covers the time that it takes to notice one. */
const SLACK_SECONDS = 5;
/** How stale the stored reading may get, which is the most that a timer gains by a step. */
const NOTE_EVERY_SECONDS = 10;
/** Few timers are set for longer. */
const USUAL_TIMER_SECONDS = 6 * HOUR;

type Timer = {
  /** When it runs out or, with `began`, when it started. */
  by: PgColumn;
  began?: true;
  /** Columns that move whenever it does. */
  also?: PgColumn[];
  where?: SQL;
  /** It lets people in, so in doubt it goes back: one that has run out must not run again. */
  admits?: true;
};

const unfinished = isNull(games.endedAt);

/** Sessions are left out: they last a year, and a clock that is far out must not sign everyone out. */
export const timers: Timer[] = [
  { by: games.endsAt, where: unfinished },
  { by: games.shownAt, where: unfinished },
  { by: games.pausedAt, began: true, where: unfinished },
  { by: seats.waitingSince, began: true, also: [seats.deadline, seats.warnAt] },
  { by: seats.nudgedAt, began: true, where: gt(seats.nudgedAt, databaseNow) },
  { by: lessons.endsAt, where: isNull(lessons.endedAt) },
  { by: groups.openUntil, admits: true },
  { by: groupMembers.heldUntil },
  { by: seasons.nextAt, where: isNull(seasons.endedAt) },
  { by: seasons.idleAt, where: isNull(seasons.endedAt) },
  { by: outbox.createdAt, began: true, also: [outbox.dueAt] },
  { by: members.seenAt, began: true, where: and(isNull(members.endedAt), gt(members.seenAt, databaseNow)) },
  { by: members.mailedAt, began: true, where: and(isNull(members.endedAt), gt(members.mailedAt, databaseNow)) },
  { by: webhooks.restUntil },
  { by: followUps.dueAt },
  { by: rateLimits.resetsAt },
  { by: receipts.expiresAt },
  { by: mailTokens.expiresAt, admits: true },
  { by: challenges.expiresAt, admits: true },
  { by: deviceLinks.expiresAt, admits: true },
  { by: rejoinRequests.expiresAt, also: [rejoinRequests.readyAt], admits: true },
  { by: ownerLinks.expiresAt, admits: true },
  { by: users.passwordExpiresAt, admits: true },
];

async function moveTimers(tx: Database, seconds: number): Promise<void> {
  // The new version makes a change that is under way start again. Being due, each game then tells its players.
  await tx
    .update(games)
    .set({
      version: sql`${games.version} + 1`,
      dueAt: sql`case when ${isNotNull(games.dueAt)} then ${databaseNow} end`,
    })
    .where(unfinished);
  for (const { by, began, also = [], where, admits } of timers) {
    // A timer that was set between the step and now is right already. It is known by lying close to the new time.
    const reach = began ? SLACK_SECONDS : Math.min(Math.abs(seconds) / 2, USUAL_TIMER_SECONDS);
    const setBefore = notBetween(by, secondsFromNow(-SLACK_SECONDS), secondsFromNow(reach));
    const which = and(admits && seconds < 0 ? isNotNull(by) : setBefore, where);
    const moved = [by, ...also].map(
      (column) => sql`${sql.identifier(column.name)} = ${column} + make_interval(secs => ${seconds})`,
    );
    await tx.execute(sql`update ${by.table} set ${sql.join(moved, sql`, `)} where ${which}`);
  }
}

/** How far timers move when the clock has gone on by `elapsed`. A leap that makes up for earlier steps puts it right. */
function stepOf(elapsed: number, secondsBehind: number): number {
  if (elapsed < -SLACK_SECONDS) return elapsed;
  return elapsed > secondsBehind * 0.9 ? Math.min(elapsed, secondsBehind) : 0;
}

const reading = {
  elapsed: sql`extract(epoch from ${databaseNow} - ${clockReading.at})`.mapWith(Number),
  secondsBehind: clockReading.secondsBehind,
};

const lastReading = prepared((database) => database.select(reading).from(clockReading).prepare("clock_reading"));

/** Notes the time, and moves the timers if the clock has been set since. Of several servers, only the first does. */
export async function followClock(): Promise<void> {
  const [last] = await lastReading().execute();
  if (last && last.elapsed >= -SLACK_SECONDS && last.elapsed < NOTE_EVERY_SECONDS) return;
  const seconds = await db().transaction(async (tx) => {
    if (!last) await tx.insert(clockReading).values({ at: databaseNow }).onConflictDoNothing();
    const [{ elapsed, secondsBehind } = { elapsed: 0, secondsBehind: 0 }] = await tx
      .select(reading)
      .from(clockReading)
      .for("update");
    const step = stepOf(elapsed, secondsBehind);
    if (step !== 0) await moveTimers(tx, step);
    // After a short step, the ordinary time between two readings could pass for the clock being put right.
    const behind = secondsBehind - step;
    await tx
      .update(clockReading)
      .set({ at: databaseNow, secondsBehind: behind > 6 * NOTE_EVERY_SECONDS ? behind : 0 })
      .where(eq(clockReading.only, true));
    return step;
  });
  if (seconds !== 0) log.warn({ seconds: Math.round(seconds) }, "The clock was set, so deadlines were moved with it");
}
