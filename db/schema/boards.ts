import { index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant } from "@/db/columns";
import type { Board } from "@/lib/engine/board";
import type { Rules } from "@/lib/engine/rules";
import { users } from "./accounts";

/** Saved boards. A game keeps its own copy, so nothing here can change a game. */
export const boards = pgTable(
  "boards",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    ownerId: uuid("owner_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    name: text("name").notNull(),
    board: jsonb("board").$type<Board>().notNull(),
    /** The house rules that it was made for. Null for the usual ones. */
    rules: jsonb("rules").$type<Partial<Rules>>(),
    shareToken: text("share_token").unique(),
    createdAt: instant("created_at").notNull().default(databaseNow),
    updatedAt: instant("updated_at").notNull().default(databaseNow),
  },
  (t) => [index("boards_owner").on(t.ownerId)],
);
