import { sql } from "drizzle-orm";
import { check, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { groups } from "./groups";
import { links } from "./members";

/** Short codes to type. Each stands for a game's invite link, and goes with it, or for a group. */
export const joinCodes = pgTable(
  "join_codes",
  {
    code: text("code").primaryKey(),
    linkToken: text("link_token")
      .unique()
      .references(() => links.token, { onDelete: "cascade" }),
    groupId: uuid("group_id")
      .unique()
      .references(() => groups.id, { onDelete: "cascade" }),
  },
  (t) => [check("join_codes_link_or_group", sql`num_nulls(${t.linkToken}, ${t.groupId}) = 1`)],
);
