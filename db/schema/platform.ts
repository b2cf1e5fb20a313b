import { pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "@/db/columns";

/** Keys that are generated once and shared by every server. */
export const serverKeys = pgTable("server_keys", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});

/** The last few seconds of what servers tell each other, where they can't use NOTIFY. */
export const relayed = pgTable("relayed", {
  id: uuid("id").primaryKey().defaultRandom(),
  channel: text("channel").notNull(),
  payloads: text("payloads").array().notNull(),
  at: instant("at").notNull().defaultNow(),
});

/** The servers on PostgreSQL, and when each last said that it was alive. A restore waits until there are none. */
export const runningServers = pgTable("running_servers", {
  id: uuid("id").primaryKey(),
  seenAt: instant("seen_at").notNull().defaultNow(),
});
