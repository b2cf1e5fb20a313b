import { bigint, jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import { instant } from "@/db/columns";
import type { Story } from "@/lib/games/story";
import type { TrackRecord } from "@/lib/games/track-record";
import { users } from "./accounts";
import { games } from "./games";

export const stories = pgTable("stories", {
  gameId: uuid("game_id")
    .primaryKey()
    .references(() => games.id, { onDelete: "cascade" }),
  story: jsonb("story").$type<Story>().notNull(),
});

/** A cache: a row that is missing or out of date is worked out again when it is next read. */
export const trackRecords = pgTable("track_records", {
  userId: uuid("user_id")
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  record: jsonb("record").$type<TrackRecord>().notNull(),
  /** The last game that was added. */
  endedAt: instant("ended_at").notNull(),
  gameId: uuid("game_id").notNull(),
  /** The sum of `members.stamp` up to that game. If the sum is now another, one of those games has changed or gone. */
  checksum: bigint("checksum", { mode: "number" }).notNull(),
});
