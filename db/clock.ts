import { sql } from "drizzle-orm";
import { db } from "./client";
import { databaseNow } from "./columns";

export async function readClock(): Promise<Date> {
  const [row] = await db().select({ now: databaseNow }).from(sql`(values (1)) as one`);
  if (!row) throw new Error("The database did not tell the time");
  return row.now;
}
