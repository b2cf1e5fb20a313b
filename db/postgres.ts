import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import type { Connection, Database } from "./client";
import { readPostgresUrl } from "./postgres-url";
import { relayThrough } from "./relay";

/** `pooled` says that the URL leads to a pooler. `directUrl` is the same database without it. */
export type Route = { pooled?: boolean; directUrl?: string };

export type Findings = { pooled: boolean; encoding: string; isolation: string };

/** Times travel as text, so their form can't be left to the database's settings. Poolers pass on these two. */
const TIME_FORMAT = { DateStyle: "ISO, MDY", TimeZone: "UTC" };

function connect(url: string, options: postgres.Options<Record<string, never>>): postgres.Sql {
  const connection = { ...TIME_FORMAT, ...options.connection };
  return postgres(readPostgresUrl(url).url, { onnotice: () => {}, ...options, connection });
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
    return { ...settings, pooled: readPostgresUrl(url).pooled || pid !== rows.state.pid };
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
    connection: { application_name: "snakes-and-ladders" },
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
