import { pgTable, text } from "drizzle-orm/pg-core";

/** Keys that are generated once and shared by every server. */
export const serverKeys = pgTable("server_keys", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});
