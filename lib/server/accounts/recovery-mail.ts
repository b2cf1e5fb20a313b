import { and, eq, or } from "drizzle-orm";
import { db } from "@/db/client";
import { mailTokens, users } from "@/db/schema/accounts";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { queueAccountMail } from "@/lib/server/notifications/account-mail";
import { ifNoMail } from "@/lib/server/notifications/mail";
import { retakeAccount } from "./change-password";
import { isLiveToken, spendMailToken } from "./mail-tokens";
import { hashChosenPassword } from "./passwords";
import { openSession, type SignedIn, type Visitor } from "./sessions";

/** A family often shares one address. */
const ACCOUNTS_PER_ADDRESS = 10;

/** `who` is a username or an email address. The answer is the same whether or not any mail is sent. */
export async function requestRecoveryMail(address: string, who: string): Promise<Result> {
  const allowed = ifNoMail() ?? (await checkLimit("recovery-request", address));
  if (!allowed.ok) return allowed;
  const named = or(eq(users.usernameKey, usernameKey(who.replace(/^@/, ""))), eq(users.email, who.toLowerCase()));
  const accounts = await db()
    .select({ id: users.id })
    .from(users)
    .where(and(named, users.emailConfirmed))
    .limit(ACCOUNTS_PER_ADDRESS);
  for (const { id } of accounts) {
    if ((await checkLimit("mail", `recovery ${id}`)).ok) await queueAccountMail(db(), id, "recover");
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
    .where(isLiveToken(token, "recover"));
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
