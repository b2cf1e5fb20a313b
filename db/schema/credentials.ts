import { bigint, index, jsonb, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant } from "@/db/columns";
import { sessions, users } from "./accounts";

export const passkeys = pgTable(
  "passkeys",
  {
    /** The authenticator's id for it. This and the key are in base64url. */
    id: text("id").primaryKey(),
    userId: uuid("user_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** The host name that it was made for. It works at no other. */
    hostname: text("hostname").notNull(),
    publicKey: text("public_key").notNull(),
    /** Some authenticators count their signatures, so that a copy of one shows up. The rest always say 0. */
    counter: bigint("counter", { mode: "number" }).notNull(),
    /** The browser that made it. */
    label: text("label").notNull(),
    createdAt: instant("created_at").notNull().default(databaseNow),
    usedAt: instant("used_at"),
  },
  (t) => [index("passkeys_user").on(t.userId)],
);

/** Who an account is at an OpenID Connect provider. */
export const providerIdentities = pgTable(
  "provider_identities",
  {
    issuer: text("issuer").notNull(),
    subject: text("subject").notNull(),
    userId: uuid("user_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    createdAt: instant("created_at").notNull().default(databaseNow),
  },
  (t) => [primaryKey({ columns: [t.issuer, t.subject] }), unique("provider_identities_user").on(t.userId, t.issuer)],
);

/** The first half of a two-step exchange, such as signing in with a passkey. The second half deletes the row. */
export const challenges = pgTable(
  "challenges",
  {
    secretHash: text("secret_hash").primaryKey(),
    purpose: text("purpose").notNull(),
    /** Null for someone who is signed out. */
    sessionId: uuid("session_id").references(() => sessions.id, { onDelete: "cascade" }),
    details: jsonb("details").notNull(),
    expiresAt: instant("expires_at").notNull(),
  },
  (t) => [index("challenges_session").on(t.sessionId)],
);
