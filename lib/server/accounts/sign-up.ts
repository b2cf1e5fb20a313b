import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { SignUp } from "@/lib/contracts/accounts";
import { ok, type Result } from "@/lib/contracts/result";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { admitsAccount, refuseNewcomer } from "./admission";
import { hashChosenPassword } from "./passwords";
import { openSession, type SignedIn, type Visitor } from "./sessions";
import { withFreeUsername } from "./usernames";

/** The page asks too, and explains a closed site before anyone fills in its form. */
export function maySignUp(invite: string | undefined): Promise<boolean> {
  return admitsAccount(db(), invite);
}

export async function signUp(visitor: Visitor, input: SignUp): Promise<Result<SignedIn>> {
  const { username, password, timeZone, invite } = input;
  const allowed = await checkLimit("sign-up", visitor.address);
  if (!allowed.ok) return allowed;
  if (!(await maySignUp(invite))) return refuseNewcomer();
  const passwordHash = await hashChosenPassword(password, username);
  if (!passwordHash.ok) return passwordHash;

  return withFreeUsername(username, async (tx, named) => {
    // The invitation may have ended while the password was being hashed.
    if (!(await admitsAccount(tx, invite))) return refuseNewcomer(tx);
    const [user] = await tx
      .insert(users)
      .values({
        ...named,
        passwordHash: passwordHash.value,
        displayName: username.normalize("NFC"),
        timeZone,
      })
      .returning({ id: users.id });
    if (!user) throw new Error("A new account was not stored");
    return ok(await openSession(tx, user.id, visitor));
  });
}
