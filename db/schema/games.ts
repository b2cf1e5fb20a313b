import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  check,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { instant, oneOf, parsedJson } from "@/db/columns";
import { botLevels, gameStatuses, seatKinds, storedDecisionSchema } from "@/lib/contracts/game";
import type { Question } from "@/lib/contracts/questions";
import { storedRulesSchema } from "@/lib/contracts/setup";
import { tokenColours, tokenShapes } from "@/lib/contracts/tokens";
import type { Progress } from "@/lib/decks/dealing";
import type { Board } from "@/lib/engine/board";
import type { MoveEvent } from "@/lib/engine/events";
import { cardPlays } from "@/lib/engine/move";
import { paces } from "@/lib/engine/pace";
import { originKinds } from "@/lib/games/policy";
import { users } from "./accounts";
import { lessons } from "./classes";
import { deckCopies } from "./decks";
import { groupMembers, groups } from "./groups";

/** Someone who says that a guest's seat is theirs. `taken` when the host gave it to another who asked. */
export type Claim = { userId: string; state: "open" | "refused" | "taken" };

/** A seat's way through the game's deck, and the card that its throw is about. Only `question` is ever shown. */
export type Quiz = { progress: Progress; open: (Omit<Asked, "prompt"> & { question: Question }) | null };

/** The question of a move. `card` is its index in the game's deck. Only `prompt` is shown to other players. */
export type Asked = {
  card: number;
  /** The card's answer was the prompt. */
  reversed?: boolean;
  prompt: string;
  given: string | null;
  /** What was given was wrong only in its accents. */
  onlyAccents?: boolean;
};

export const games = pgTable(
  "games",
  {
    id: uuid("id").primaryKey(),
    name: text("name"),
    status: text("status", { enum: gameStatuses }).notNull(),
    /** Every write checks and raises it. That puts writers in a queue, and makes it the ETag. */
    version: integer("version").notNull(),
    board: jsonb("board").$type<Board>().notNull(),
    rules: parsedJson("rules", storedRulesSchema.parse).notNull(),
    deckId: uuid("deck_id").references(() => deckCopies.id),
    commitment: text("commitment").notNull(),
    hostId: uuid("host_id").references(() => users.id, { onDelete: "set null" }),
    /** When set, the order and the turn limit follow the number of players until the start. */
    pace: text("pace", { enum: paces }),
    turnLimit: integer("turn_limit"),
    turn: smallint("turn").notNull(),
    round: integer("round").notNull(),
    lastSeq: integer("last_seq").notNull(),
    pausedAt: instant("paused_at"),
    pausedBy: text("paused_by", { enum: ["host", "away"] }),
    /** Null until the host chooses: chat is then on for a small table only. */
    chatOn: boolean("chat_on"),
    chatRevision: integer("chat_revision").notNull(),
    /** The end time: a game that is still going then is cut short. */
    endsAt: instant("ends_at"),
    /** What finished it before the rules did. */
    cutShortBy: text("cut_short_by", { enum: ["host", "time"] }),
    /** Whether the invite link still gives a seat after the start. */
    latecomers: boolean("latecomers").notNull().default(false),
    /** What kind of game it is. The three columns after it say which circle, or which table of which lesson. */
    origin: text("origin", { enum: originKinds }).notNull().default("friendly"),
    groupId: uuid("group_id").references(() => groups.id, { onDelete: "set null" }),
    lessonId: uuid("lesson_id").references(() => lessons.id, { onDelete: "set null" }),
    /** In a lesson, counted from 1. A table that plays again keeps its number. */
    tableNumber: smallint("table_number"),
    /** The ids of those who said no to an invitation. Only a lobby shows them. */
    declined: jsonb("declined").$type<string[]>().notNull().default([]),
    /** With a short turn limit, when screens will have shown the latest move. */
    shownAt: instant("shown_at"),
    /** When the worker next has something to do here. */
    dueAt: instant("due_at"),
    rematchOf: uuid("rematch_of").references((): AnyPgColumn => games.id),
    rematchId: uuid("rematch_id").references((): AnyPgColumn => games.id),
    rematchBy: uuid("rematch_by").references(() => users.id, { onDelete: "set null" }),
    /** Higher than that of any game stored before it. This says which game is the latest, as a clock can go back. */
    ordinal: integer("ordinal").notNull().default(0),
    createdAt: instant("created_at").notNull(),
    startedAt: instant("started_at"),
    endedAt: instant("ended_at"),
  },
  (t) => [
    index("games_due").on(t.dueAt).where(sql`${t.dueAt} is not null`),
    index("games_ordinal").on(t.ordinal),
    index("games_host").on(t.hostId),
    index("games_group").on(t.groupId, t.createdAt).where(sql`${t.groupId} is not null`),
    index("games_lesson").on(t.lessonId).where(sql`${t.lessonId} is not null`),
    index("games_deck").on(t.deckId).where(sql`${t.deckId} is not null`),
    index("games_rematch_of").on(t.rematchOf).where(sql`${t.rematchOf} is not null`),
    index("games_rematch").on(t.rematchId).where(sql`${t.rematchId} is not null`),
    index("games_rematch_by").on(t.rematchBy).where(sql`${t.rematchBy} is not null`),
    check("games_status", oneOf(t.status, gameStatuses)),
  ],
);

/**
 * A game gets a row in the commit that ends it, and again if its players change afterwards, as when one is deleted.
 * The worker deletes the row once everything that sums up past games has caught up.
 */
export const endedGames = pgTable("ended_games", {
  gameId: uuid("game_id")
    .primaryKey()
    .references(() => games.id, { onDelete: "cascade" }),
});

/** Apart from the game, so that no query for a page or a reply picks up a live seed by accident. */
export const seeds = pgTable("seeds", {
  gameId: uuid("game_id")
    .primaryKey()
    .references(() => games.id, { onDelete: "cascade" }),
  seed: text("seed").notNull(),
});

export const seats = pgTable(
  "seats",
  {
    gameId: uuid("game_id")
      .notNull()
      .references(() => games.id, { onDelete: "cascade" }),
    seat: smallint("seat").notNull(),
    id: uuid("id").notNull(),
    userId: uuid("user_id").references(() => users.id, { onDelete: "set null" }),
    kind: text("kind", { enum: seatKinds }).notNull(),
    name: text("name").notNull(),
    colour: text("colour", { enum: tokenColours }).notNull(),
    shape: text("shape", { enum: tokenShapes }).notNull(),
    botLevel: text("bot_level", { enum: botLevels }),
    /** False while it is only an invitation. */
    joined: boolean("joined").notNull(),
    entropy: text("entropy").notNull(),
    position: smallint("position").notNull(),
    rolls: integer("rolls").notNull(),
    turns: integer("turns").notNull(),
    streak: integer("streak").notNull(),
    nudgesSpent: smallint("nudges_spent").notNull().default(0),
    charmsSpent: smallint("charms_spent").notNull().default(0),
    wrongInARow: integer("wrong_in_a_row").notNull().default(0),
    place: smallint("place"),
    /** The decision that its throw waits for. Null when it has yet to roll. */
    pending: parsedJson("pending", storedDecisionSchema.parse),
    /** Who this is in the game's group. */
    groupMemberId: uuid("group_member_id").references(() => groupMembers.id, { onDelete: "set null" }),
    /** Set for a latecomer. */
    arrivedAt: instant("arrived_at"),
    arrivedAfterSeq: integer("arrived_after_seq"),
    quiz: jsonb("quiz").$type<Quiz>(),
    resignedAt: instant("resigned_at"),
    resignedAfterSeq: integer("resigned_after_seq"),
    away: boolean("away").notNull(),
    /** Its player is suspended. A copy, so that a roll needn't look that up. */
    lockedOut: boolean("locked_out").notNull().default(false),
    /** Deadlines missed in a row. */
    misses: smallint("misses").notNull(),
    waitingSince: instant("waiting_since"),
    deadline: instant("deadline"),
    /** When to say that time is nearly up. Cleared once it is said. */
    warnAt: instant("warn_at"),
    nudgedAt: instant("nudged_at"),
    claims: jsonb("claims").$type<Claim[]>().notNull().default([]),
    /** In a rematch: the seat it is promised, and its wins in the games before. */
    rematchSeat: smallint("rematch_seat"),
    earlierWins: integer("earlier_wins").notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.gameId, t.seat] }),
    index("seats_user").on(t.userId),
    index("seats_group_member").on(t.groupMemberId).where(sql`${t.groupMemberId} is not null`),
    index("seats_claimed").on(t.gameId).where(sql`${t.claims} <> '[]'`),
    check("seats_kind", oneOf(t.kind, seatKinds)),
    check("seats_in_range", sql`${t.seat} >= 0 and ${t.position} >= 0`),
  ],
);

export const moves = pgTable(
  "moves",
  {
    gameId: uuid("game_id").notNull(),
    seq: integer("seq").notNull(),
    seat: smallint("seat").notNull(),
    dice: jsonb("dice").$type<number[]>().notNull(),
    chosen: smallint("chosen"),
    card: text("card", { enum: cardPlays }),
    right: boolean("answered_right"),
    asked: jsonb("asked").$type<Asked>(),
    from: smallint("from_square").notNull(),
    to: smallint("to_square").notNull(),
    auto: boolean("auto").notNull(),
    round: integer("round").notNull(),
    events: jsonb("events").$type<MoveEvent[]>().notNull(),
    at: instant("at").notNull(),
  },
  (t) => [
    // The backstop against a doubled roll.
    primaryKey({ columns: [t.gameId, t.seq] }),
    foreignKey({ columns: [t.gameId, t.seat], foreignColumns: [seats.gameId, seats.seat] }).onDelete("cascade"),
    check("moves_seq_from_one", sql`${t.seq} >= 1`),
  ],
);
