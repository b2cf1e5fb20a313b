import { sql } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { SignUp } from "@/lib/contracts/accounts";
import { type Failure, fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { admitsAccount, admitsGuest, signUpClosed } from "./admission";
import { hashChosenPassword } from "./passwords";
import { openSession, type SignedIn, type Visitor } from "./sessions";

const SIGN_UP_LOCK = 0x5369676e;

export function usernameTaken(): Failure {
  return fail("username_taken", "Someone already has that username. Try another.", { field: "username" });
}

/** For the page, which explains a closed site before anyone fills in its form. */
export function maySignUp(invite: string | undefined): Promise<boolean> {
  return admitsAccount(db(), invite);
}

export async function signUp(visitor: Visitor, input: SignUp): Promise<Result<SignedIn>> {
  const { username, password, timeZone, invite } = input;
  const allowed = await checkLimit("sign-up", visitor.address);
  if (!allowed.ok) return allowed;
  const passwordHash = await hashChosenPassword(password, username);
  if (!passwordHash.ok) return passwordHash;

  return db().transaction(async (tx) => {
    // Without an invitation only the first account gets in, and two must not both be first.
    if (!(await admitsGuest(tx, invite))) await tx.execute(sql`select pg_advisory_xact_lock(${SIGN_UP_LOCK})`);
    if (!(await admitsAccount(tx, invite))) return signUpClosed();
    const [user] = await tx
      .insert(users)
      .values({
        username,
        usernameKey: usernameKey(username),
        passwordHash: passwordHash.value,
        displayName: username.normalize("NFC"),
        timeZone,
      })
      .onConflictDoNothing({ target: users.usernameKey })
      .returning({ id: users.id });
    return user ? ok(await openSession(tx, user.id, visitor)) : usernameTaken();
  });
}
