import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { databaseNow, instant, oneOf } from "@/db/columns";
import type { LessonSettings } from "@/lib/contracts/classes";
import { groupKinds, lessonKinds } from "@/lib/contracts/groups";
import { users } from "./accounts";
import { deckCopies } from "./decks";

/** People who play together for longer than one game: a class or a circle. */
export const groups = pgTable(
  "groups",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    kind: text("kind", { enum: groupKinds }).notNull(),
    name: text("name").notNull(),
    /** Hosts its games. A teacher is not one of the members; a circle's owner is. */
    ownerId: uuid("owner_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** Closed by hand, which starting a lesson doesn't undo. */
    locked: boolean("locked").notNull().default(false),
    /** When a class's list of names closes by itself. Null while it is locked. */
    openUntil: instant("open_until"),
    chatOn: boolean("chat_on").notNull(),
    chatRevision: integer("chat_revision").notNull().default(0),
    /** Its deletion has begun, and nobody can find it any more. */
    deleting: boolean("deleting").notNull().default(false),
    createdAt: instant("created_at").notNull().default(databaseNow),
  },
  (t) => [index("groups_owner").on(t.ownerId), check("groups_kind", oneOf(t.kind, groupKinds))],
);

/** Either a user, or a name without an account: a pupil, or a child who shares someone's phone. */
export const groupMembers = pgTable(
  "group_members",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    groupId: uuid("group_id")
      .notNull()
      .references(() => groups.id, { onDelete: "cascade" }),
    userId: uuid("user_id").references(() => users.id, { onDelete: "cascade" }),
    name: text("name"),
    /** On whose device a named person plays. Null while their name is free. */
    holderId: uuid("holder_id").references(() => users.id, { onDelete: "set null" }),
    /** When that device forgets them. Null for never. */
    heldUntil: instant("held_until"),
    /** The class's code as that device typed it. It is never told a newer one, or changing the code would stop nobody. */
    heldByCode: text("held_by_code"),
    /** A pupil's private way to their homework. Null until their teacher first prints it. */
    homeCode: text("home_code"),
    /** Left out of a circle's next game. */
    sitsOut: boolean("sits_out").notNull().default(false),
    joinedAt: instant("joined_at").notNull().default(databaseNow),
  },
  (t) => [
    unique("group_members_user_once").on(t.groupId, t.userId),
    index("group_members_user").on(t.userId).where(sql`${t.userId} is not null`),
    index("group_members_holder").on(t.holderId).where(sql`${t.holderId} is not null`),
    index("group_members_held_until").on(t.heldUntil).where(sql`${t.heldUntil} is not null`),
    uniqueIndex("group_members_home_code").on(t.homeCode).where(sql`${t.homeCode} is not null`),
    check("group_members_user_or_name", sql`num_nulls(${t.userId}, ${t.name}) = 1`),
  ],
);

/** One sitting of a class, or one piece of homework. Its games point at it: one for each table, or for each pupil. */
export const lessons = pgTable(
  "lessons",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    groupId: uuid("group_id")
      .notNull()
      .references(() => groups.id, { onDelete: "cascade" }),
    /** Counts from 1 in each class. */
    number: integer("number").notNull().default(1),
    kind: text("kind", { enum: lessonKinds }).notNull().default("lesson"),
    settings: jsonb("settings").$type<LessonSettings>().notNull(),
    /** What all its games ask from. */
    deckId: uuid("deck_id").references(() => deckCopies.id),
    startedAt: instant("started_at").notNull(),
    /** When the worker finishes it, unless the teacher has by then. */
    endsAt: instant("ends_at").notNull(),
    pausedAt: instant("paused_at"),
    endedAt: instant("ended_at"),
  },
  (t) => [
    index("lessons_group").on(t.groupId, t.number),
    uniqueIndex("lessons_one_at_a_time").on(t.groupId).where(sql`${t.endedAt} is null and ${t.kind} = 'lesson'`),
    index("lessons_deck").on(t.deckId).where(sql`${t.deckId} is not null`),
  ],
);

/** A typed answer that a game marked wrong, and that the teacher counts as right. `card` is its index in the deck. */
export type Accepted = { card: number; reversed: boolean; given: string };

/** What a lesson's report holds beside its games' moves, which never change. */
export const lessonReports = pgTable("lesson_reports", {
  lessonId: uuid("lesson_id")
    .primaryKey()
    .references(() => lessons.id, { onDelete: "cascade" }),
  accepted: jsonb("accepted").$type<Accepted[]>().notNull().default([]),
  /** How many moves its games had when `pupil_tallies` was counted. Null when that has to be done again. */
  talliedMoves: integer("tallied_moves"),
});

/** How often a pupil answered each card, and how often wrongly, by the card's `fingerprintOf`. */
export type CardCounts = Record<string, [asked: number, missed: number]>;

/** A summary of each pupil's answers in a lesson, so that looking back over many lessons reads no moves. */
export const pupilTallies = pgTable(
  "pupil_tallies",
  {
    lessonId: uuid("lesson_id")
      .notNull()
      .references(() => lessons.id, { onDelete: "cascade" }),
    pupilId: uuid("pupil_id")
      .notNull()
      .references(() => groupMembers.id, { onDelete: "cascade" }),
    cards: jsonb("cards").$type<CardCounts>().notNull(),
  },
  (t) => [primaryKey({ columns: [t.lessonId, t.pupilId] }), index("pupil_tallies_pupil").on(t.pupilId)],
);
