import { and, eq, gt, or } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow } from "@/db/columns";
import { mailTokens, users } from "@/db/schema/accounts";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { queueRecoveryMail } from "@/lib/server/notifications/account-mail";
import { runtime } from "@/lib/server/platform/runtime";
import { hashSecret } from "@/lib/server/platform/secrets";
import { retakeAccount } from "./change-password";
import { spendMailToken } from "./mail-tokens";
import { hashChosenPassword } from "./passwords";
import { openSession, type SignedIn, type Visitor } from "./sessions";

/** A family often shares one address. */
const ACCOUNTS_PER_ADDRESS = 10;

/** `who` is a username or an email address. The answer is the same whether or not any mail is sent. */
export async function requestRecoveryMail(address: string, who: string): Promise<Result> {
  if (!runtime().settings.SMTP_URL) return fail("not_found", "This server sends no mail.");
  const allowed = await checkLimit("recovery-request", address);
  if (!allowed.ok) return allowed;
  const named = or(eq(users.usernameKey, usernameKey(who.replace(/^@/, ""))), eq(users.email, who.toLowerCase()));
  const accounts = await db()
    .select({ id: users.id })
    .from(users)
    .where(and(named, users.emailConfirmed))
    .limit(ACCOUNTS_PER_ADDRESS);
  for (const { id } of accounts) {
    if ((await checkLimit("mail", `recovery ${id}`)).ok) await queueRecoveryMail(id);
  }
  return ok(null);
}

function deadLink(): Failure {
  return fail("not_found", "This link has been used or is more than an hour old. Ask for a new one.");
}

/** The username that a mailed link is for. It spends nothing, since mail scanners open links. */
export async function readRecoveryLink(token: string): Promise<Result<string>> {
  const [user] = await db()
    .select({ username: users.username })
    .from(mailTokens)
    .innerJoin(users, and(eq(users.id, mailTokens.userId), eq(users.email, mailTokens.email), users.emailConfirmed))
    .where(
      and(
        eq(mailTokens.secretHash, hashSecret(token)),
        eq(mailTokens.purpose, "recover"),
        gt(mailTokens.expiresAt, databaseNow),
      ),
    );
  return user?.username ? ok(user.username) : deadLink();
}

export async function recoverByLink(
  visitor: Visitor,
  { token, password }: { token: string; password: string },
): Promise<Result<SignedIn>> {
  const username = await readRecoveryLink(token);
  if (!username.ok) return username;
  const passwordHash = await hashChosenPassword(password, username.value);
  if (!passwordHash.ok) return passwordHash;
  return db().transaction(async (tx) => {
    const spent = await spendMailToken(tx, token, "recover");
    if (!spent) return deadLink();
    await retakeAccount(tx, spent.userId, passwordHash.value);
    return ok(await openSession(tx, spent.userId, visitor));
  });
}
