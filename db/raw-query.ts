import type { SQL } from "drizzle-orm";
import type { Database } from "./client";

/** The rows of hand-written SQL. postgres.js gives them as the result itself, and PGlite inside it. */
export async function rawQuery<Row>(database: Database, query: SQL): Promise<Row[]> {
  const result = (await database.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}
