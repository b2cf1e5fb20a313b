import { sql } from "drizzle-orm";
import { boolean, check, index, pgTable, primaryKey, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant } from "@/db/columns";
import { users } from "./accounts";

/** One row for a pair of people, whoever asked. */
export const friendships = pgTable(
  "friendships",
  {
    fromId: uuid("from_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    toId: uuid("to_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    accepted: boolean("accepted").notNull().default(false),
    createdAt: instant("created_at").notNull().default(databaseNow),
  },
  (t) => [
    primaryKey({ columns: [t.fromId, t.toId] }),
    uniqueIndex("friendships_pair").on(sql`least(${t.fromId}, ${t.toId})`, sql`greatest(${t.fromId}, ${t.toId})`),
    index("friendships_to").on(t.toId),
    check("friendships_two_people", sql`${t.fromId} <> ${t.toId}`),
  ],
);

export const blocks = pgTable(
  "blocks",
  {
    blockerId: uuid("blocker_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    blockedId: uuid("blocked_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
  },
  (t) => [primaryKey({ columns: [t.blockerId, t.blockedId] }), index("blocks_blocked").on(t.blockedId)],
);

/** Whoever has the link can become its owner's friend. The token is kept as it is, because it has to be shown again. */
export const friendLinks = pgTable("friend_links", {
  userId: uuid("user_id")
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  token: text("token").notNull().unique(),
});
