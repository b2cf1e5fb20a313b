import { sql } from "drizzle-orm";
import { type Database, db } from "./client";
import { databaseNow } from "./columns";

export async function readClock(database: Database = db()): Promise<Date> {
  const [row] = await database.select({ now: databaseNow }).from(sql`(values (1)) as one`);
  if (!row) throw new Error("The database did not tell the time");
  return row.now;
}
