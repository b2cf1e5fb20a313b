import { and, eq, gt } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { mailTokens } from "@/db/schema/accounts";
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

/** Works once. */
export async function spendMailToken(
  tx: Database,
  secret: string,
  purpose: MailPurpose,
): Promise<{ userId: string; email: string } | null> {
  const [spent] = await tx
    .delete(mailTokens)
    .where(
      and(
        eq(mailTokens.secretHash, hashSecret(secret)),
        eq(mailTokens.purpose, purpose),
        gt(mailTokens.expiresAt, databaseNow),
      ),
    )
    .returning({ userId: mailTokens.userId, email: mailTokens.email });
  return spent ?? null;
}
