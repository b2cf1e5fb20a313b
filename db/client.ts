import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { handleFor, heldTransaction } from "./last-commit";

/** The one Drizzle handle, or a transaction on it. */
export type Database = PgDatabase<PgQueryResultHKT>;

/** What both drivers offer. Only the server entry and the tests open one. */
export type Connection = {
  kind: "embedded" | "postgres";
  db: Database;
  /** For long work such as a migration or a backup, which the time limits on a request would cut short. */
  unhurried: <Value>(work: (database: Database) => Promise<Value>) => Promise<Value>;
  /** Hears what any server sends on a channel. `onListening` also fires after each reconnection. */
  listen: (channel: string, onMessage: (payload: string) => void, onListening: () => void) => Promise<void>;
  notify: (channel: string, payloads: string[]) => Promise<void>;
  close: () => Promise<void>;
};

// Next loads this module more than once, and the server entry has a copy of its own.
const home = globalThis as { snakesConnection?: Connection };

export function adoptConnection(opened: Connection): void {
  home.snakesConnection = opened;
}

export function connection(): Connection {
  if (!home.snakesConnection) throw new Error("No database is open. Start the server with npm start or npm run dev.");
  return home.snakesConnection;
}

/** Inside a transaction use its own handle: the embedded database has one connection, so this would wait for ever. */
export function db(): Database {
  return handleFor(connection().db);
}

/** Builds a query once per database. Building one costs Drizzle about as much as running it. */
export function prepared<Query>(build: (database: Database) => Query): () => Query {
  const built = new WeakMap<Database, Query>();
  return () => {
    const database = heldTransaction() ?? connection().db;
    const query = built.get(database) ?? build(database);
    built.set(database, query);
    return query;
  };
}
