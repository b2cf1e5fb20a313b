import { boolean, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant } from "@/db/columns";
import type { Card } from "@/lib/decks/deck";
import { directions } from "@/lib/decks/sides";
import { users } from "./accounts";

/** Saved decks. A game keeps its own copy, so nothing here can change a game. */
export const decks = pgTable(
  "decks",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    ownerId: uuid("owner_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    name: text("name").notNull(),
    cards: jsonb("cards").$type<Card[]>().notNull(),
    ignoreAccents: boolean("ignore_accents").notNull().default(false),
    exact: boolean("exact").notNull().default(false),
    promptLanguage: text("prompt_language"),
    answerLanguage: text("answer_language"),
    shareToken: text("share_token").unique(),
    createdAt: instant("created_at").notNull().default(databaseNow),
    updatedAt: instant("updated_at").notNull().default(databaseNow),
  },
  (t) => [index("decks_owner").on(t.ownerId)],
);

/** What games ask from. A copy never changes, belongs to nobody, and goes with the last game that uses it. */
export const deckCopies = pgTable(
  "deck_copies",
  {
    id: uuid("id").primaryKey(),
    /** The id, link token or built-in name that it was copied from, and how it is asked, as `findDeck` takes them. */
    sourceId: text("source_id").notNull(),
    /** The only user who may learn `sourceId`. A game's host can change, and a deck's link shows its answers. */
    chosenBy: uuid("chosen_by").references(() => users.id, { onDelete: "set null" }),
    name: text("name"),
    builtIn: text("built_in"),
    cards: jsonb("cards").$type<Card[]>().notNull(),
    ignoreAccents: boolean("ignore_accents").notNull(),
    exact: boolean("exact").notNull().default(false),
    promptLanguage: text("prompt_language"),
    answerLanguage: text("answer_language"),
    direction: text("direction", { enum: directions }).notNull().default("forward"),
    listen: boolean("listen").notNull().default(false),
    createdAt: instant("created_at").notNull().default(databaseNow),
  },
  (t) => [index("deck_copies_chooser").on(t.chosenBy)],
);
