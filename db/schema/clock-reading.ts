import { sql } from "drizzle-orm";
import { boolean, check, doublePrecision, pgTable } from "drizzle-orm/pg-core";
import { instant } from "@/db/columns";

/** One row: what the clock last said, by which the worker notices that it has been set back. */
export const clockReading = pgTable(
  "clock_reading",
  {
    only: boolean("only_row").primaryKey().default(true),
    at: instant("at").notNull(),
    /** How far deadlines have been moved back with the clock, and not forward again. */
    secondsBehind: doublePrecision("seconds_behind").notNull().default(0),
  },
  (t) => [check("clock_reading_one_row", sql`${t.only}`)],
);
