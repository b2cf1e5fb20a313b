import { sql } from "drizzle-orm";
import { index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { instant } from "@/db/columns";
import type { LessonSettings } from "@/lib/contracts/classes";
import { lessonKinds } from "@/lib/contracts/groups";
import { deckCopies } from "./decks";
import { groupMembers, groups } from "./groups";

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
