import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, text, unique, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant, oneOf } from "@/db/columns";
import { groupKinds } from "@/lib/contracts/groups";
import { users } from "./accounts";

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
