import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import type { Connection, Database } from "./client";
import { rawQuery } from "./raw-query";

const SERVER_NAME = "snakes-and-ladders";

async function onOwnConnection<Value>(url: string, work: (database: Database) => Promise<Value>): Promise<Value> {
  const client = postgres(url, { max: 1, connect_timeout: 5, prepare: false, onnotice: () => {} });
  return work(drizzle(client)).finally(() => client.end());
}

/** Whether a server is running on this database. Each one keeps a connection open, to listen. */
export async function hasServers(database: Database): Promise<boolean> {
  const servers = sql`select pid from pg_stat_activity
                      where datname = current_database() and application_name = ${SERVER_NAME}`;
  return (await rawQuery(database, servers)).length > 0;
}

export function openPostgres(url: string): Connection {
  const client = postgres(url, {
    // While the database is away, requests should fail quickly rather than pile up.
    connect_timeout: 2,
    queue_timeout: 10,
    // For a network that goes silent, which TCP takes minutes to notice.
    query_timeout: 15,
    cancel_timeout: 2,
    backoff: (attempt: number): number => Math.min(0.05 * 2 ** attempt, 0.5),
    connection: { application_name: SERVER_NAME },
    onnotice: () => {},
  });
  return {
    kind: "postgres",
    db: drizzle(client),
    unhurried: (work) => onOwnConnection(url, work),
    listen: async (channel, onMessage, onListening) => {
      await client.listen(channel, onMessage, onListening, () => {});
    },
    close: () => client.end({ timeout: 1 }),
  };
}
