import { index, pgTable, smallint, text, unique, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant } from "@/db/columns";
import { sessions, users } from "./accounts";
import { games } from "./games";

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
    channel: text("channel", { enum: ["push", "email"] }).notNull(),
    attempts: smallint("attempts").notNull().default(0),
    createdAt: instant("created_at").notNull().default(databaseNow),
    dueAt: instant("due_at").notNull().default(databaseNow),
  },
  (t) => [index("outbox_due").on(t.channel, t.dueAt), unique("outbox_once").on(t.userId, t.gameId, t.kind, t.channel)],
);
