// PostgreSQL's background processes vacuum, analyse and checkpoint, and the embedded database has none. Everyone waits
// while it works, so each of these is done as soon as a little has added up, while it is still quick.
import { sql } from "drizzle-orm";
import type { Database } from "./client";
import { rawQuery } from "./raw-query";

/** A long value is stored as rows of 2 KB in a table of its own, so for those this is 2 MB. */
const DEAD_ROWS = 1000;
/** A vacuum reads every page that was written since the last one, new ones too. */
const NEW_ROWS = 5000;
/** Transaction ids come round again, so a table that nobody writes to needs a vacuum in the end. */
const OLDEST_TRANSACTION = 200_000_000;
const LOG_BYTES = 8 * 1024 * 1024;

async function checkpointIfDue(database: Database): Promise<boolean> {
  const due = sql`select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > ${LOG_BYTES}`;
  if ((await rawQuery(database, due)).length === 0) return false;
  await database.execute(sql`checkpoint`);
  return true;
}

async function vacuumIfDue(database: Database): Promise<boolean> {
  const [table] = await rawQuery<{ name: string }>(
    database,
    sql`select oid::regclass::text as name from pg_class
        where relkind in ('r', 't') and relpersistence = 'p'
          and (pg_stat_get_dead_tuples(oid) > ${DEAD_ROWS} or pg_stat_get_ins_since_vacuum(oid) > ${NEW_ROWS}
               or age(relfrozenxid) > ${OLDEST_TRANSACTION})
        order by pg_stat_get_last_vacuum_time(oid) nulls first limit 1`,
  );
  if (!table) return false;
  // The room is used again, not given back: a backup may be copying the file, which mustn't shrink meanwhile.
  await database.execute(sql`vacuum (process_toast false, truncate false) ${sql.raw(table.name)}`);
  return true;
}

async function analyseIfDue(database: Database): Promise<boolean> {
  const [table] = await rawQuery<{ name: string }>(
    database,
    sql`select oid::regclass::text as name from pg_class
        where relkind = 'r' and relnamespace = 'public'::regnamespace
          and pg_stat_get_mod_since_analyze(oid) > 200 + reltuples / 5
        order by pg_stat_get_last_analyze_time(oid) nulls first limit 1`,
  );
  if (!table) return false;
  await database.transaction(async (transaction) => {
    // A sample of 3,000 rows, a tenth of the usual.
    await transaction.execute(sql`set local default_statistics_target = 10`);
    await transaction.execute(sql`analyze ${sql.raw(table.name)}`);
  });
  return true;
}

/** Does one small step, if any is due, and says whether it did. */
export async function tidyOneStep(database: Database): Promise<boolean> {
  return (await checkpointIfDue(database)) || (await vacuumIfDue(database)) || analyseIfDue(database);
}
