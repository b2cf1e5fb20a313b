import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import type { Connection, Database } from "./client";
import { rawQuery } from "./raw-query";
import { relayThrough } from "./relay";

/** `pooled` says that the URL leads to a pooler. `directUrl` is the same database without it. */
export type Route = { pooled?: boolean; directUrl?: string };

export type Findings = { pooled: boolean; encoding: string; isolation: string };

const SERVER_NAME = "snakes-and-ladders";
/** A server's worker asks for work every second. */
const LONGEST_SILENCE_MS = 2000;

/** Times travel as text, so their form can't be left to the database's settings. Poolers pass on these two. */
const TIME_FORMAT = { DateStyle: "ISO, MDY", TimeZone: "UTC" };

/** Providers put this flag in a pooler's URL. PostgreSQL would take it for one of its settings. */
const POOLER_FLAG = /(?<=[?&])pgbouncer=(\w*)&?/;

function connect(url: string, options: postgres.Options<Record<string, never>>): postgres.Sql {
  const connection = { ...TIME_FORMAT, ...options.connection };
  return postgres(url.replace(POOLER_FLAG, ""), { onnotice: () => {}, ...options, connection });
}

async function onOwnConnection<Value>(url: string, work: (client: postgres.Sql) => Promise<Value>): Promise<Value> {
  const client = connect(url, { max: 1, connect_timeout: 5, prepare: false });
  return work(client).finally(() => client.end());
}

/** Throws if the database can't be reached. A pooler gives itself away by making up the id of the server's process. */
export function examinePostgres(url: string): Promise<Findings> {
  return onOwnConnection(url, async (client) => {
    const rows = await client<[{ pid: number; encoding: string; isolation: string }]>`
      select pg_backend_pid() as pid, current_setting('server_encoding') as encoding,
             current_setting('default_transaction_isolation') as isolation`;
    const [{ pid, ...settings }] = rows;
    return { ...settings, pooled: url.match(POOLER_FLAG)?.[1] === "true" || pid !== rows.state.pid };
  });
}

/** Whether a server is running on this database. A pooler keeps a stopped one's connections, so only new work counts. */
export function hasServers(database: Database, { pooled }: Route): Promise<boolean> {
  const servers = sql`select from pg_stat_activity
                      where datname = current_database() and application_name = ${SERVER_NAME}`;
  return database.transaction(async (transaction) => {
    if (!pooled && (await rawQuery(transaction, servers)).length === 0) return false;
    await sleep(LONGEST_SILENCE_MS);
    await transaction.execute(sql`select pg_stat_clear_snapshot()`);
    const alive = sql`(state <> 'idle' or state_change > now() or query ilike 'listen%')`;
    return (await rawQuery(transaction, sql`${servers} and ${alive}`)).length > 0;
  });
}

function openPool(url: string, pooled: boolean): postgres.Sql {
  return connect(url, {
    // A pooler gives each transaction to any of its connections, and the others don't know what one has prepared. It
    // also takes a connection back after one answer, so a query sent on behind that one would never get its own.
    ...(pooled && { prepare: false, max_pipeline: 1 }),
    // While the database is away, requests should fail quickly rather than pile up.
    connect_timeout: 2,
    queue_timeout: 10,
    // For a network that goes silent, which TCP takes minutes to notice.
    query_timeout: 15,
    cancel_timeout: 2,
    backoff: (attempt: number): number => Math.min(0.05 * 2 ** attempt, 0.5),
    connection: { application_name: SERVER_NAME },
  });
}

function listenOn(client: postgres.Sql, database: Database): Pick<Connection, "listen" | "notify"> {
  return {
    listen: async (channel, onMessage, onListening) => {
      await client.listen(channel, onMessage, onListening, () => {});
    },
    notify: async (channel, payloads) => {
      await database.execute(
        sql`select pg_notify(${channel}, payload) from unnest(${sql.param(payloads)}::text[]) as payload`,
      );
    },
  };
}

export function openPostgres(url: string, { pooled = false, directUrl }: Route = {}): Connection {
  const client = openPool(url, pooled);
  const direct = directUrl ? openPool(directUrl, false) : pooled ? null : client;
  const db = drizzle(client);
  const closed = new AbortController();
  return {
    kind: "postgres",
    db,
    unhurried: (work) => onOwnConnection(directUrl ?? url, (own) => work(drizzle(own))),
    ...(direct ? listenOn(direct, db) : relayThrough(db, closed.signal)),
    close: async () => {
      closed.abort();
      await Promise.all([client.end({ timeout: 1 }), direct?.end({ timeout: 1 })]);
    },
  };
}
