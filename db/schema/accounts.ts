import { sql } from "drizzle-orm";
import { boolean, check, index, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import { databaseNow, instant, oneOf } from "@/db/columns";
import { tokenColours, tokenShapes } from "@/lib/contracts/tokens";
import { languageCodes } from "@/lib/i18n/languages";

export const users = pgTable(
  "users",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    /** As typed. A guest has no username, key or password. */
    username: text("username"),
    /** The normalised username, by which people are looked up. */
    usernameKey: text("username_key").unique(),
    /** The same for usernames that look alike. Null until it is first needed, for an account older than the column. */
    usernameSkeleton: text("username_skeleton"),
    /** Null too for an account that has only passkeys or the provider. */
    passwordHash: text("password_hash"),
    /** Set on a password that the site's host made, which is only for getting in to choose another. */
    passwordExpiresAt: instant("password_expires_at"),
    recoveryCodeHash: text("recovery_code_hash"),
    /** The code has been shown, and its owner hasn't yet said that they saved it. */
    recoveryCodeUnsaved: boolean("recovery_code_unsaved").notNull().default(false),
    displayName: text("display_name").notNull(),
    tokenColour: text("token_colour", { enum: tokenColours }),
    tokenShape: text("token_shape", { enum: tokenShapes }),
    friendsOnly: boolean("friends_only").notNull().default(false),
    /** Of the page that they last opened. Mail and push are written in it. */
    language: text("language", { enum: languageCodes }).notNull().default("en"),
    timeZone: text("time_zone").notNull().default("UTC"),
    /** Quiet hours, in minutes after local midnight. */
    quietFrom: smallint("quiet_from"),
    quietUntil: smallint("quiet_until"),
    email: text("email"),
    emailConfirmed: boolean("email_confirmed").notNull().default(false),
    /** The mail server said that there is no such mailbox. */
    emailRefused: boolean("email_refused").notNull().default(false),
    emailAlerts: boolean("email_alerts").notNull().default(true),
    chatAlerts: boolean("chat_alerts").notNull().default(true),
    pushAlerts: boolean("push_alerts").notNull().default(true),
    createdAt: instant("created_at").notNull().default(databaseNow),
  },
  (t) => [
    check("users_username_is_whole", sql`(${t.username} is null) = (${t.usernameKey} is null)`),
    check("users_guest_has_no_password", sql`${t.username} is not null or ${t.passwordHash} is null`),
    check("users_quiet_hours_are_whole", sql`(${t.quietFrom} is null) = (${t.quietUntil} is null)`),
    index("users_email").on(t.email).where(sql`${t.email} is not null`),
    index("users_skeleton").on(t.usernameSkeleton).where(sql`${t.usernameKey} is not null`),
    index("users_guests").on(t.createdAt).where(sql`${t.usernameKey} is null`),
  ],
);

const sessionKinds = ["browser", "api"] as const;

/** Browser sign-ins and API tokens. Only the secret's hash is kept. */
export const sessions = pgTable(
  "sessions",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    secretHash: text("secret_hash").notNull().unique(),
    userId: uuid("user_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    kind: text("kind", { enum: sessionKinds }).notNull(),
    label: text("label").notNull(),
    createdAt: instant("created_at").notNull().default(databaseNow),
    expiresAt: instant("expires_at").notNull(),
  },
  (t) => [index("sessions_user").on(t.userId), check("sessions_kind", oneOf(t.kind, sessionKinds))],
);

const mailTokenPurposes = ["confirm-email", "recover"] as const;

/** Single-use links sent by mail. `email` is where the link went. */
export const mailTokens = pgTable(
  "mail_tokens",
  {
    secretHash: text("secret_hash").primaryKey(),
    userId: uuid("user_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    purpose: text("purpose", { enum: mailTokenPurposes }).notNull(),
    email: text("email").notNull(),
    /** Why it stopped working early. The row is kept, so that whoever opens the link can be told. */
    ended: text("ended", { enum: ["used", "replaced", "password-changed"] }),
    expiresAt: instant("expires_at").notNull(),
  },
  (t) => [index("mail_tokens_user").on(t.userId), check("mail_tokens_purpose", oneOf(t.purpose, mailTokenPurposes))],
);
