import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { SignUp } from "@/lib/contracts/accounts";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { admitsAccount, refuseNewcomer } from "./admission";
import { hashChosenPassword } from "./passwords";
import { openSession, type SignedIn, type Visitor } from "./sessions";
import { withFreeUsername } from "./usernames";

/** The page asks too, and explains a closed site before anyone fills in its form. */
export function maySignUp(invite: string | undefined): Promise<boolean> {
  return admitsAccount(db(), invite);
}

export type NewAccount = {
  /** For an account whose id a passkey already holds. */
  userId?: string;
  username: string;
  name: string;
  timeZone?: string;
  invite?: string;
  /** Stores the account's first way in: a password, a passkey or an identity at the provider. */
  storeCredential: (tx: Database, userId: string) => Promise<unknown>;
};

/** The caller has counted it against the sign-up limit. */
export function storeAccount(visitor: Visitor, account: NewAccount): Promise<Result<SignedIn>> {
  const { userId = randomUUID(), username, name, timeZone, invite, storeCredential } = account;
  return withFreeUsername(username, async (tx, named) => {
    // The invitation may have ended while a password was hashed, or a passkey made.
    if (!(await admitsAccount(tx, invite))) return refuseNewcomer(tx);
    await tx.insert(users).values({ id: userId, ...named, displayName: name, timeZone });
    await storeCredential(tx, userId);
    return ok(await openSession(tx, userId, visitor));
  });
}

/** The account that a username and password make, unless the password is too weak. */
export async function accountWithPassword({ password, ...chosen }: SignUp): Promise<Result<NewAccount>> {
  return mapResult(await hashChosenPassword(password, chosen.username), (passwordHash) => ({
    ...chosen,
    name: chosen.username.normalize("NFC"),
    storeCredential: (tx, userId) => tx.update(users).set({ passwordHash }).where(eq(users.id, userId)),
  }));
}

export async function signUp(visitor: Visitor, input: SignUp): Promise<Result<SignedIn>> {
  const allowed = await checkLimit("sign-up", visitor.address);
  if (!allowed.ok) return allowed;
  if (!(await maySignUp(input.invite))) return refuseNewcomer();
  const account = await accountWithPassword(input);
  return account.ok ? storeAccount(visitor, account.value) : account;
}
