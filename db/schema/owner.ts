// Looking after the site. Its owner is whoever hosts it, which is not the host of a game.
import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant } from "@/db/columns";
import { ownerActs, reportKinds } from "@/lib/contracts/owner";
import { users } from "./accounts";

export const owners = pgTable("owners", {
  userId: uuid("user_id")
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  since: instant("since").notNull().default(databaseNow),
});

/** Printed by a server that starts on a site with no owner. The first that is used ends them all. */
export const ownerLinks = pgTable("owner_links", {
  secretHash: text("secret_hash").primaryKey(),
  expiresAt: instant("expires_at").notNull(),
});

export const suspensions = pgTable("suspensions", {
  userId: uuid("user_id")
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  since: instant("since").notNull().default(databaseNow),
});

/** What an owner has set for the whole site, by name. */
export const siteChoices = pgTable("site_choices", {
  name: text("name", { enum: ["sign-up"] }).primaryKey(),
  value: text("value").notNull(),
});

/** Open reports. One that an owner has dealt with is deleted. */
export const reports = pgTable(
  "reports",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    reporterId: uuid("reporter_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    authorId: uuid("author_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** The child or pupil on the author's device whose words or name these are, as a message has them. */
    playerIds: uuid("player_ids").array().notNull().default([]),
    kind: text("kind", { enum: reportKinds }).notNull(),
    /** A copy, since a name can be changed. */
    text: text("text").notNull(),
    at: instant("at").notNull().default(databaseNow),
  },
  (t) => [index("reports_reporter").on(t.reporterId), index("reports_author").on(t.authorId)],
);

export const ownerLog = pgTable(
  "owner_log",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    /** Null for the command line, and once the account is deleted. */
    ownerId: uuid("owner_id").references(() => users.id, { onDelete: "set null" }),
    act: text("act", { enum: ownerActs }).notNull(),
    subjectId: uuid("subject_id").references(() => users.id, { onDelete: "set null" }),
    /** The choice that was made, or the name of an account that the owner deleted. */
    detail: text("detail"),
    at: instant("at").notNull().default(databaseNow),
  },
  (t) => [index("owner_log_at").on(t.at)],
);
