// Each server on PostgreSQL keeps a row fresh. A pooler hides who is connected, but it can't hide that.
import { setTimeout as sleep } from "node:timers/promises";
import { eq, getTableName, gt, lt, sql } from "drizzle-orm";
import type { Database } from "./client";
import { rawQuery } from "./raw-query";
import { runningServers } from "./schema/platform";

export const BEAT_SECONDS = 2;
/** A server that has been silent for this long has crashed. */
const LONGEST_SILENCE_SECONDS = 10;
const LOOK_EVERY_MS = 250;

const silenceBegan = sql`now() - make_interval(secs => ${LONGEST_SILENCE_SECONDS})`;

export async function sayAlive(database: Database, id: string): Promise<void> {
  await database
    .insert(runningServers)
    .values({ id })
    .onConflictDoUpdate({ target: runningServers.id, set: { seenAt: sql`now()` } });
  await database.delete(runningServers).where(lt(runningServers.seenAt, silenceBegan));
}

export async function sayGone(database: Database, id: string): Promise<void> {
  await database.delete(runningServers).where(eq(runningServers.id, id));
}

async function recentBeats(database: Database): Promise<string[]> {
  const rows = await database.select().from(runningServers).where(gt(runningServers.seenAt, silenceBegan));
  return rows.map((row) => JSON.stringify(row));
}

/** A recent row may be a crashed server's last, so this waits until one is renewed or all have lapsed. */
export async function hasServers(database: Database): Promise<boolean> {
  const table = await rawQuery(database, sql`select where to_regclass(${getTableName(runningServers)}) is not null`);
  if (table.length === 0) return false;
  const first = await recentBeats(database);
  // Counted, because a clock that was set back would keep a row recent.
  let looksLeft = (LONGEST_SILENCE_SECONDS * 1000) / LOOK_EVERY_MS;
  for (let beats = first; beats.length > 0 && looksLeft > 0; looksLeft--) {
    await sleep(LOOK_EVERY_MS);
    beats = await recentBeats(database);
    if (beats.some((beat) => !first.includes(beat))) return true;
  }
  return false;
}
