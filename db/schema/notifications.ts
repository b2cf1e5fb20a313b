import { sql } from "drizzle-orm";
import { index, pgTable, smallint, text, unique, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant } from "@/db/columns";
import { postFailures } from "@/lib/contracts/webhooks";
import { sessions, users } from "./accounts";
import { games } from "./games";
import { groups } from "./groups";

export const pushSubscriptions = pgTable(
  "push_subscriptions",
  {
    endpoint: text("endpoint").primaryKey(),
    userId: uuid("user_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** Signing out of a browser stops its alerts. */
    sessionId: uuid("session_id")
      .notNull()
      .references(() => sessions.id, { onDelete: "cascade" }),
    p256dh: text("p256dh").notNull(),
    auth: text("auth").notNull(),
    createdAt: instant("created_at").notNull().default(databaseNow),
  },
  (t) => [index("push_subscriptions_user").on(t.userId), index("push_subscriptions_session").on(t.sessionId)],
);

/** Where a circle posts to its group chat. */
export const webhooks = pgTable("webhooks", {
  groupId: uuid("group_id")
    .primaryKey()
    .references(() => groups.id, { onDelete: "cascade" }),
  /** New with each address, so that an answer from the last one isn't put down to this one. */
  id: uuid("id").notNull().defaultRandom(),
  /** A secret: whoever has it can write in the chat. */
  url: text("url").notNull(),
  failure: text("failure", { enum: postFailures }),
  /** The service has asked to be left alone until then. */
  restUntil: instant("rest_until"),
});

/** Posts to a circle's group chat, on the channel "webhook". Their user is the circle's owner. */
const postKinds = ["post-started", "post-waiting", "post-result"] as const;

export type PostKind = (typeof postKinds)[number];

const outboxKinds = [
  "invited",
  "all-joined",
  "your-turn",
  "nudged",
  "time-nearly-up",
  "game-over",
  "confirm-email",
  "recover",
  "new-device",
  "rejoin",
  "chat",
  "next-game",
  ...postKinds,
] as const;

/** What is still to be sent. A row holds no words and no link: they are made when it is sent. */
export const outbox = pgTable(
  "outbox",
  {
    /** Replaced when the same alert is raised again, so that a send in flight doesn't clear the newer one. */
    id: uuid("id").primaryKey().defaultRandom(),
    userId: uuid("user_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    gameId: uuid("game_id").references(() => games.id, { onDelete: "cascade" }),
    kind: text("kind", { enum: outboxKinds }).notNull(),
    channel: text("channel", { enum: ["push", "email", "webhook"] }).notNull(),
    attempts: smallint("attempts").notNull().default(0),
    createdAt: instant("created_at").notNull().default(databaseNow),
    dueAt: instant("due_at").notNull().default(databaseNow),
    groupId: uuid("group_id").references(() => groups.id, { onDelete: "cascade" }),
  },
  (t) => [
    index("outbox_due").on(t.channel, t.dueAt),
    unique("outbox_once").on(t.userId, t.gameId, t.kind, t.channel),
    uniqueIndex("outbox_once_in_group").on(t.userId, t.groupId, t.kind, t.channel).where(sql`${t.gameId} is null`),
    index("outbox_group").on(t.groupId).where(sql`${t.groupId} is not null`),
  ],
);
