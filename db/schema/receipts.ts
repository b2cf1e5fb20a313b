import { pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "@/db/columns";

/**
 * Recent answers, kept in case one was lost on its way. Only the request that was answered can find or read one.
 * A row can also be just a key, which remembers that something was done, such as alerting a host to a latecomer.
 */
export const receipts = pgTable("receipts", {
  key: text("key").primaryKey(),
  /** Encrypted. Null while the work is under way. */
  answer: text("answer"),
  expiresAt: instant("expires_at").notNull(),
});
