import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import type { Connection } from "./client";

const MIGRATION_LOCK = 0x536e616b;

async function migrateAlone(url: string, migrationsFolder: string): Promise<void> {
  // Its own connection, so that the lock ends with it and a long migration meets no time limit.
  const client = postgres(url, { max: 1, connect_timeout: 5, onnotice: () => {} });
  try {
    await client`select pg_advisory_lock(${MIGRATION_LOCK})`;
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    await client.end();
  }
}

export function openPostgres(url: string): Connection {
  const client = postgres(url, {
    // While the database is away, requests should fail quickly rather than pile up.
    connect_timeout: 2,
    queue_timeout: 10,
    backoff: (attempt: number): number => Math.min(0.05 * 2 ** attempt, 0.5),
    onnotice: () => {},
  });
  return {
    kind: "postgres",
    db: drizzle(client),
    migrate: (folder) => migrateAlone(url, folder),
    listen: async (channel, onMessage, onListening) => {
      await client.listen(channel, onMessage, onListening, () => {});
    },
    close: () => client.end({ timeout: 2 }),
  };
}
