import { and, eq, gt, inArray, type SQL } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { mailTokens, users } from "@/db/schema/accounts";
import { DAY, HOUR } from "@/lib/contracts/limits";
import { hashSecret, makeSecret } from "@/lib/server/platform/secrets";

export type MailPurpose = typeof mailTokens.$inferSelect.purpose;

const lifetimes: Record<MailPurpose, number> = { "confirm-email": DAY, recover: HOUR };

/** Made at the moment of sending, so that the secret is never stored. It replaces any earlier one. */
export async function issueMailToken(userId: string, purpose: MailPurpose, email: string): Promise<string> {
  const secret = makeSecret();
  await db().transaction(async (tx) => {
    await tx.delete(mailTokens).where(and(eq(mailTokens.userId, userId), eq(mailTokens.purpose, purpose)));
    const expiresAt = secondsFromNow(lifetimes[purpose]);
    await tx.insert(mailTokens).values({ secretHash: hashSecret(secret), userId, purpose, email, expiresAt });
  });
  return secret;
}

export function isLiveToken(secret: string, purpose: MailPurpose): SQL | undefined {
  return and(
    eq(mailTokens.secretHash, hashSecret(secret)),
    eq(mailTokens.purpose, purpose),
    gt(mailTokens.expiresAt, databaseNow),
  );
}

/** Works once. */
export async function spendMailToken(
  tx: Database,
  secret: string,
  purpose: MailPurpose,
): Promise<{ userId: string; email: string } | null> {
  // The user's row is locked first, as when a password changes, so that the two can't deadlock.
  const owner = tx.select({ id: mailTokens.userId }).from(mailTokens).where(isLiveToken(secret, purpose));
  await tx.select({ id: users.id }).from(users).where(inArray(users.id, owner)).for("no key update");
  const [spent] = await tx
    .delete(mailTokens)
    .where(isLiveToken(secret, purpose))
    .returning({ userId: mailTokens.userId, email: mailTokens.email });
  return spent ?? null;
}
