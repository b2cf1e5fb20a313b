import { and, eq, or } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { readMailedLink, spendMailToken, whileLive } from "@/lib/server/accounts/mail-tokens";
import { hashChosenPassword } from "@/lib/server/accounts/passwords";
import { letBackIn, type Recovered } from "@/lib/server/accounts/recovery";
import type { Visitor } from "@/lib/server/accounts/sessions";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { queueAccountMail } from "./account-mail";
import { ifNoMail } from "./mail";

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
  const toMail: string[] = [];
  for (const { id } of accounts) if ((await checkLimit("mail", `recovery ${id}`)).ok) toMail.push(id);
  await db().transaction(async (tx) => {
    for (const id of toMail) await queueAccountMail(tx, id, "recover");
  });
  return ok(null);
}

/** The username that a mailed link is for. */
export async function readRecoveryLink(token: string): Promise<Result<string>> {
  return mapResult(whileLive(await readMailedLink(db(), token, "recover")), ({ username }) => username);
}

export async function recoverByLink(
  visitor: Visitor,
  { token, password }: { token: string; password: string },
): Promise<Result<Recovered>> {
  const username = await readRecoveryLink(token);
  if (!username.ok) return username;
  const passwordHash = await hashChosenPassword(password, username.value);
  if (!passwordHash.ok) return passwordHash;
  return db().transaction(async (tx) => {
    const spent = await spendMailToken(tx, token, "recover");
    if (!spent.ok) return spent;
    const { userId, confirmed } = spent.value;
    return letBackIn(tx, visitor, { userId, passwordHash: passwordHash.value, byMail: confirmed });
  });
}
