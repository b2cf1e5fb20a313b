import { jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "@/db/columns";

/** Work that has begun and takes several commits. Its row is deleted when it is done, so the table is usually empty. */
export const followUps = pgTable("follow_ups", {
  id: uuid("id").primaryKey().defaultRandom(),
  kind: text("kind").notNull(),
  /** Ids and flags, and never anything that a person typed. */
  input: jsonb("input").$type<object>().notNull(),
  /** When the worker takes it over. */
  dueAt: instant("due_at").notNull(),
});
