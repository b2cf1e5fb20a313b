import { and, eq, inArray, isNull, lte, ne, type SQL } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { mailTokens, users } from "@/db/schema/accounts";
import { DAY, HOUR } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { hashSecret, makeSecret } from "@/lib/server/platform/secrets";

export type MailPurpose = typeof mailTokens.$inferSelect.purpose;

type Ending = NonNullable<typeof mailTokens.$inferSelect.ended>;

const lifetimes: Record<MailPurpose, number> = { "confirm-email": DAY, recover: HOUR };

/** In place of the address, for a link that was never mailed. */
const BY_HAND = "";
/** In place of an address that has been taken off its account. */
const ERASED = "-";

/** Whose a mailed link is, and why it no longer works, if it doesn't. */
export type MailedLink = {
  userId: string;
  username: string;
  /** The address that it went to is the account's, and confirmed. */
  confirmed: boolean;
  dead: Ending | "address-changed" | "expired" | null;
};

export async function endMailTokens(tx: Database, userId: string, purpose: MailPurpose, ended: Ending): Promise<void> {
  await tx
    .update(mailTokens)
    .set({ ended })
    .where(and(eq(mailTokens.userId, userId), eq(mailTokens.purpose, purpose), isNull(mailTokens.ended)));
}

/** Gives the address. No copy stays behind, not even in the record of the links that went to it, which stop working. */
export async function eraseEmail(tx: Database, userId: string): Promise<string | null> {
  const [user] = await tx.select({ email: users.email }).from(users).where(eq(users.id, userId));
  await tx.update(users).set({ email: null, emailConfirmed: false, emailRefused: false }).where(eq(users.id, userId));
  await tx
    .update(mailTokens)
    .set({ email: ERASED })
    .where(and(eq(mailTokens.userId, userId), ne(mailTokens.email, BY_HAND)));
  return user?.email ?? null;
}

/** Made at the moment of sending, so that the secret is never stored. It replaces any earlier one. */
export async function issueMailToken(
  userId: string,
  purpose: MailPurpose,
  email: string,
  seconds = lifetimes[purpose],
): Promise<string> {
  const secret = makeSecret();
  await db().transaction(async (tx) => {
    await endMailTokens(tx, userId, purpose, "replaced");
    const expiresAt = secondsFromNow(seconds);
    await tx.insert(mailTokens).values({ secretHash: hashSecret(secret), userId, purpose, email, expiresAt });
  });
  return secret;
}

/** A recovery link that the site's owner passes on. It lasts longer, since a person has to deliver it. */
export function issueHandedToken(userId: string): Promise<string> {
  return issueMailToken(userId, "recover", BY_HAND, DAY);
}

function isToken(secret: string, purpose: MailPurpose): SQL | undefined {
  return and(eq(mailTokens.secretHash, hashSecret(secret)), eq(mailTokens.purpose, purpose));
}

/** It spends nothing, since mail scanners open links. */
export async function readMailedLink(
  database: Database,
  secret: string,
  purpose: MailPurpose,
): Promise<MailedLink | null> {
  const [row] = await database
    .select({ token: mailTokens, user: users, expired: lte(mailTokens.expiresAt, databaseNow).mapWith(Boolean) })
    .from(mailTokens)
    .innerJoin(users, eq(users.id, mailTokens.userId))
    .where(isToken(secret, purpose));
  if (!row?.user.username) return null;
  const { token, user, expired } = row;
  const confirmed = token.email === user.email && user.emailConfirmed;
  const rightAddress = purpose === "recover" ? confirmed || token.email === BY_HAND : token.email === user.email;
  const dead = rightAddress ? (token.ended ?? (expired ? "expired" : null)) : "address-changed";
  return { userId: user.id, username: row.user.username, confirmed, dead };
}

export function whileLive(link: MailedLink | null): Result<MailedLink> {
  return link && !link.dead ? ok(link) : fail("not_found", `accountFailures.link.${link?.dead ?? "unknown"}`);
}

/** Works once. */
export async function spendMailToken(tx: Database, secret: string, purpose: MailPurpose): Promise<Result<MailedLink>> {
  // The user's row is locked first, as when a password changes, so that the two can't deadlock.
  const owner = tx.select({ id: mailTokens.userId }).from(mailTokens).where(isToken(secret, purpose));
  await tx.select({ id: users.id }).from(users).where(inArray(users.id, owner)).for("no key update");
  const link = whileLive(await readMailedLink(tx, secret, purpose));
  if (link.ok) await endMailTokens(tx, link.value.userId, purpose, "used");
  return link;
}
