import { sql } from "drizzle-orm";
import {
  boolean,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { instant, parsedJson } from "@/db/columns";
import { cadences, recordKinds, seasonEndings } from "@/lib/contracts/groups";
import { storedRulesSchema } from "@/lib/contracts/setup";
import type { Board } from "@/lib/engine/board";
import { paces } from "@/lib/engine/pace";
import { users } from "./accounts";
import { deckCopies } from "./decks";
import { games, seats } from "./games";
import { groupMembers, groups } from "./groups";

const ofCircle = {
  groupId: uuid("group_id")
    .notNull()
    .references(() => groups.id, { onDelete: "cascade" }),
};

/** What a circle has and a class hasn't. The board, rules, pace and deck are those of its next game. */
export const circles = pgTable("circles", {
  groupId: uuid("group_id")
    .primaryKey()
    .references(() => groups.id, { onDelete: "cascade" }),
  /** Kept as it is, because the link has to be shown again. Null while it is off. */
  inviteToken: text("invite_token").unique(),
  board: jsonb("board").$type<Board>().notNull(),
  rules: parsedJson("rules", storedRulesSchema.parse).notNull(),
  pace: text("pace", { enum: paces }),
  turnLimit: integer("turn_limit"),
  deckId: uuid("deck_id").references(() => deckCopies.id),
});

/** Players of the game that it was made of, who take invitations only from friends and so weren't added. */
export const circleInvitations = pgTable(
  "circle_invitations",
  {
    ...ofCircle,
    userId: uuid("user_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
  },
  (t) => [primaryKey({ columns: [t.userId, t.groupId] }), index("circle_invitations_circle").on(t.groupId)],
);

export const seasons = pgTable(
  "seasons",
  {
    ...ofCircle,
    /** Counts from 1 in each circle. */
    number: integer("number").notNull(),
    games: smallint("games").notNull(),
    cadence: text("cadence", { enum: cadences }).notNull(),
    /** How many of its games have begun, and been scored. One that is called off is neither. */
    begun: smallint("begun").notNull().default(0),
    scored: smallint("scored").notNull().default(0),
    /** When the worker starts its next game, and when it next asks whether anybody still plays. */
    nextAt: instant("next_at"),
    idleAt: instant("idle_at").notNull(),
    startedAt: instant("started_at").notNull(),
    endedAt: instant("ended_at"),
    ending: text("ending", { enum: seasonEndings }),
  },
  (t) => [
    primaryKey({ columns: [t.groupId, t.number] }),
    uniqueIndex("seasons_one_at_a_time").on(t.groupId).where(sql`${t.endedAt} is null`),
  ],
);

export const circleGames = pgTable(
  "circle_games",
  {
    gameId: uuid("game_id")
      .primaryKey()
      .references(() => games.id, { onDelete: "cascade" }),
    ...ofCircle,
    season: integer("season"),
    /** Its result is in the scores and the records. */
    tallied: boolean("tallied").notNull().default(false),
  },
  (t) => [
    index("circle_games_season").on(t.groupId, t.season),
    index("circle_games_untallied").on(t.groupId).where(sql`not ${t.tallied}`),
  ],
);

/** Running totals, so that standings cost the same however many games there were. */
export const scores = pgTable(
  "scores",
  {
    memberId: uuid("member_id")
      .notNull()
      .references(() => groupMembers.id, { onDelete: "cascade" }),
    /** 0 for all of the circle's games. */
    season: integer("season").notNull(),
    played: integer("played").notNull(),
    wins: integer("wins").notNull(),
    points: integer("points").notNull(),
  },
  (t) => [primaryKey({ columns: [t.memberId, t.season] })],
);

// An honour points at a seat, whose name outlasts leaving the circle and goes with a deleted account.

export const records = pgTable(
  "records",
  {
    ...ofCircle,
    kind: text("kind", { enum: recordKinds }).notNull(),
    gameId: uuid("game_id").notNull(),
    seat: smallint("seat").notNull(),
    value: integer("value").notNull(),
    /** The move at which a replay shows it. */
    seq: integer("seq").notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.groupId, t.kind] }),
    index("records_seat").on(t.gameId, t.seat),
    foreignKey({ columns: [t.gameId, t.seat], foreignColumns: [seats.gameId, seats.seat] }).onDelete("cascade"),
  ],
);

export const champions = pgTable(
  "champions",
  {
    ...ofCircle,
    season: integer("season").notNull(),
    gameId: uuid("game_id").notNull(),
    seat: smallint("seat").notNull(),
    points: integer("points").notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.gameId, t.seat] }),
    index("champions_season").on(t.groupId, t.season),
    foreignKey({ columns: [t.gameId, t.seat], foreignColumns: [seats.gameId, seats.seat] }).onDelete("cascade"),
  ],
);
