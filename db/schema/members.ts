import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant, oneOf } from "@/db/columns";
import { linkKinds } from "@/lib/contracts/game";
import { playerResults } from "@/lib/games/outcome";
import { users } from "./accounts";
import { games } from "./games";

/** Everyone who may see a game: its host, its players and those invited. */
export const members = pgTable(
  "members",
  {
    gameId: uuid("game_id")
      .notNull()
      .references(() => games.id, { onDelete: "cascade" }),
    userId: uuid("user_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** The last move they watched, and when they last had the game on screen. */
    seenSeq: integer("seen_seq").notNull().default(0),
    seenAt: instant("seen_at"),
    mailedAt: instant("mailed_at"),
    /** A copy of the game's, so that one index finds a person's open games and pages their history. */
    endedAt: instant("ended_at"),
    /** The game's outcome for their own seat, for totals and filters. Null without one, or if the game doesn't count. */
    result: text("result", { enum: playerResults }),
    starred: boolean("starred").notNull().default(false),
    /** The game's search terms, once it is over. See `games/search-terms.ts`. */
    playerKeys: text("player_keys").array(),
    boardKey: text("board_key"),
    words: text("words"),
    /** A new random number whenever an ended game is saved, by which a track record notices that it is out of date. */
    stamp: integer("stamp").notNull().default(1),
  },
  (t) => [
    primaryKey({ columns: [t.gameId, t.userId] }),
    index("members_history").on(t.userId, t.endedAt, t.gameId, t.stamp),
    index("members_starred").on(t.userId, t.endedAt, t.gameId).where(sql`${t.starred}`),
  ],
);

/** The token is kept as it is, because the link has to be shown again. */
export const links = pgTable(
  "links",
  {
    token: text("token").primaryKey(),
    gameId: uuid("game_id")
      .notNull()
      .references(() => games.id, { onDelete: "cascade" }),
    kind: text("kind", { enum: linkKinds }).notNull(),
  },
  (t) => [unique("links_one_of_a_kind").on(t.gameId, t.kind), check("links_kind", oneOf(t.kind, linkKinds))],
);

/** The rematches that an earlier game's watch link has followed into. */
export const followedLinks = pgTable(
  "followed_links",
  {
    gameId: uuid("game_id")
      .primaryKey()
      .references(() => games.id, { onDelete: "cascade" }),
    token: text("token")
      .notNull()
      .references(() => links.token, { onDelete: "cascade" }),
  },
  (t) => [index("followed_links_token").on(t.token)],
);

/** `asked` until the host has answered. Only `refused` keeps someone out of the rematch. */
const nextGameAnswers = ["asked", "welcomed", "refused"] as const;

/** People who opened a game's invite link too late, and asked to be in its rematch. */
export const nextGameRequests = pgTable(
  "next_game_requests",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    gameId: uuid("game_id")
      .notNull()
      .references(() => games.id, { onDelete: "cascade" }),
    userId: uuid("user_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    state: text("state", { enum: nextGameAnswers }).notNull().default("asked"),
    createdAt: instant("created_at").notNull().default(databaseNow),
  },
  (t) => [
    unique("next_game_requests_once").on(t.gameId, t.userId),
    index("next_game_requests_user").on(t.userId),
    check("next_game_requests_state", oneOf(t.state, nextGameAnswers)),
  ],
);
