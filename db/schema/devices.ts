import { sql } from "drizzle-orm";
import { check, index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant } from "@/db/columns";
import { sessions, users } from "./accounts";
import { games } from "./games";
import { groups } from "./groups";

/** "Use on another device": a link and a code that sign in once. It ends with the session that made it. */
export const deviceLinks = pgTable("device_links", {
  sessionId: uuid("session_id")
    .primaryKey()
    .references(() => sessions.id, { onDelete: "cascade" }),
  tokenHash: text("token_hash").notNull().unique(),
  codeHash: text("code_hash").notNull().unique(),
  expiresAt: instant("expires_at").notNull(),
});

/** A guest's private link, which signs them in any number of times. */
export const privateLinks = pgTable("private_links", {
  userId: uuid("user_id")
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  tokenHash: text("token_hash").notNull().unique(),
  createdAt: instant("created_at").notNull().default(databaseNow),
});

/** A session that has yet to be told that a link opened a new one. */
export const deviceNotices = pgTable(
  "device_notices",
  {
    sessionId: uuid("session_id")
      .notNull()
      .references(() => sessions.id, { onDelete: "cascade" }),
    newSessionId: uuid("new_session_id")
      .notNull()
      .references(() => sessions.id, { onDelete: "cascade" }),
  },
  (t) => [primaryKey({ columns: [t.sessionId, t.newSessionId] }), index("device_notices_new").on(t.newSessionId)],
);

/** Someone with only a game's or a circle's address says that they are one of its guests. */
export const rejoinRequests = pgTable(
  "rejoin_requests",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    /** Of a cookie in the asker's browser, as they needn't be anyone here yet. */
    secretHash: text("secret_hash").notNull(),
    askerId: uuid("asker_id").references(() => users.id, { onDelete: "cascade" }),
    gameId: uuid("game_id").references(() => games.id, { onDelete: "cascade" }),
    groupId: uuid("group_id").references(() => groups.id, { onDelete: "cascade" }),
    /** As the asker typed it. */
    name: text("name").notNull(),
    /** `still-here` means that the guest turned up on a device of their own. */
    state: text("state", { enum: ["open", "approved", "refused", "still-here"] })
      .notNull()
      .default("open"),
    guestId: uuid("guest_id").references(() => users.id, { onDelete: "cascade" }),
    approverId: uuid("approver_id").references(() => users.id, { onDelete: "cascade" }),
    /** When the approval takes effect. Null for the host's or the owner's, which does at once. */
    readyAt: instant("ready_at"),
    expiresAt: instant("expires_at").notNull(),
  },
  (t) => [
    index("rejoin_requests_secret").on(t.secretHash),
    index("rejoin_requests_game").on(t.gameId),
    index("rejoin_requests_group").on(t.groupId),
    check("rejoin_requests_one_room", sql`num_nulls(${t.gameId}, ${t.groupId}) = 1`),
  ],
);
