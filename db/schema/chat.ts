import { sql } from "drizzle-orm";
import { check, index, integer, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant } from "@/db/columns";
import { reactions } from "@/lib/contracts/game";
import { users } from "./accounts";
import { games } from "./games";
import { groups } from "./groups";

/** Every chat. A message's room is a game or a group. */
export const messages = pgTable(
  "messages",
  {
    gameId: uuid("game_id").references(() => games.id, { onDelete: "cascade" }),
    groupId: uuid("group_id").references(() => groups.id, { onDelete: "cascade" }),
    /** The room's chat revision when it was written. */
    id: integer("id").notNull(),
    /** Its author, or whose device its author plays on now. Null while a pupil has no device. */
    userId: uuid("user_id").references(() => users.id, { onDelete: "cascade" }),
    /**
     * Its author when that is a child or a pupil: a seat's id in a game, a member's id in a group. Several when pupils
     * who share a tablet didn't say which of them wrote it.
     */
    playerIds: uuid("player_ids").array().notNull().default([]),
    text: text("text"),
    reaction: text("reaction", { enum: reactions }),
    at: instant("at").notNull().default(databaseNow),
  },
  (t) => [
    uniqueIndex("messages_in_game").on(t.gameId, t.id),
    uniqueIndex("messages_in_group").on(t.groupId, t.id),
    index("messages_user").on(t.userId),
    check("messages_one_room", sql`num_nulls(${t.gameId}, ${t.groupId}) = 1`),
    check("messages_text_or_reaction", sql`num_nulls(${t.text}, ${t.reaction}) = 1`),
  ],
);
