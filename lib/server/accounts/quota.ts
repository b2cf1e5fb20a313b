// How much one person may make the site store. It is checked when they add something, and never during a game.

import { type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db } from "@/db/client";
import { rawQuery } from "@/db/raw-query";
import { type Failure, fail } from "@/lib/contracts/result";
import { runtime } from "@/lib/server/platform/runtime";
import type { Viewer } from "./viewer";

export type Usage = { userId: string; bytes: number; quota: number };

const MEGABYTE = 1_000_000;
/** Guests cost nothing to make. */
const GUEST_SHARE = 0.1;

/** With their indexes. A message counts as the longest one, which also bounds how many there are to count. */
const ROW_BYTES = { game: 8000, move: 250, message: 2000, other: 300 };
/** Past this many moves, a game's last move stands for how large its moves are. Adding them all up would be slow. */
const LONG_GAME = 200;

/** Those who had room a moment ago. The rate limits bound what they can add before they are measured again. */
const hadRoom = new LRUCache<string, true>({ max: 10_000, ttl: 60_000 });

/** Rows of a person's id and some bytes. A game counts for its host, and a class or circle for its owner. */
function storedThings(): SQL {
  const { game, move, message, other } = ROW_BYTES;
  const [perGame, perMove, perMessage, perRow] = [game, move, message, other].map((bytes) =>
    sql.raw(`${bytes}::bigint`),
  );
  const lastMove = sql`case when last_seq > ${LONG_GAME}
    then (select pg_column_size(events) from moves where game_id = games.id and seq = last_seq) end`;
  return sql`
    select host_id as user_id,
      ${perGame} + pg_column_size(board) + last_seq * (${perMove} + coalesce(${lastMove}, 0)) as bytes from games
    union all select chosen_by, ${perRow} + pg_column_size(cards) from deck_copies
    union all select owner_id, ${perRow} + pg_column_size(cards) from decks
    union all select owner_id, ${perRow} + pg_column_size(board) from boards
    union all select user_id, ${perMessage} from messages
    union all select owner_id, ${perRow} * (1 + (select count(*) from group_members where group_id = groups.id))
      + coalesce((select pg_column_size(board) from circles where group_id = groups.id), 0)
      + coalesce((select sum(${perRow} + pg_column_size(settings))::bigint from lessons where group_id = groups.id), 0)
      + coalesce((select sum(pg_column_size(accepted))::bigint from lessons
          join lesson_reports on lesson_id = lessons.id where group_id = groups.id), 0)
      from groups`;
}

async function measure(which: SQL, most: number): Promise<Usage[]> {
  const rows = await rawQuery<{ id: string; guest: boolean; bytes: number }>(
    db(),
    sql`select id, username is null as guest, bytes
        from (select user_id, sum(bytes)::float8 as bytes from (${storedThings()}) as things
              where ${which} group by user_id) as totals
        join users on id = user_id order by bytes desc, id limit ${most}`,
  );
  const quota = runtime().settings.QUOTA_MB * MEGABYTE;
  return rows.map(({ id, guest, bytes }) => ({ userId: id, bytes, quota: guest ? quota * GUEST_SHARE : quota }));
}

/** The largest first. */
export function listLargest(most: number): Promise<Usage[]> {
  return measure(sql`true`, most);
}

/**
 * Refuses when the viewer has no room for anything new. `payerId` is whom it would count for, if that is someone
 * else. It uses the outer handle: call it before opening a transaction.
 */
export async function ifOverQuota(viewer: Viewer, payerId = viewer.id): Promise<Failure | null> {
  const known = `${payerId} ${runtime().settings.QUOTA_MB}`;
  if (hadRoom.has(known)) return null;
  const [usage] = await measure(sql`user_id = ${payerId}`, 1);
  if (!usage || usage.bytes < usage.quota) {
    // Near the quota, every addition is measured.
    if (!usage || usage.bytes < usage.quota / 2) hadRoom.set(known, true);
    return null;
  }
  const whose = payerId !== viewer.id ? "host" : viewer.username === null ? "guest" : "account";
  return fail("storage_full", `accountFailures.full.${whose}`, { values: { megabytes: usage.quota / MEGABYTE } });
}
