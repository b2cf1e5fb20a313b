import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "@/db/columns";

/** Rate limits' counters. A key is a hash, so no address or mistyped password is kept here. */
export const rateLimits = pgTable("rate_limits", {
  key: text("key").primaryKey(),
  used: integer("used").notNull(),
  resetsAt: instant("resets_at").notNull(),
});
