import { and, eq } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { RecoverByCode } from "@/lib/contracts/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { limitGuesses } from "@/lib/server/limits/guesses";
import { retakeAccount } from "./change-password";
import { hashCode, makeCode } from "./codes";
import { confirmPassword } from "./confirm-password";
import { hashChosenPassword } from "./passwords";
import { openSession, type SignedIn, type Visitor, whileSignedIn } from "./sessions";
import { ifSuspended } from "./suspension";
import type { Viewer } from "./viewer";

/** Getting back in ends the saved code, so it gives the next one. */
export type Recovered = SignedIn & { code: string };

const CODE_GROUPS = 6;

/** Replaces any earlier code. Only the caller ever holds it. */
async function storeNewCode(tx: Database, userId: string): Promise<string> {
  const code = makeCode(CODE_GROUPS);
  await tx
    .update(users)
    .set({ recoveryCodeHash: hashCode(code) })
    .where(eq(users.id, userId));
  return code;
}

/** Straight after signing up. It opens no transaction, so that under `once` it commits together with the account. */
export function giveFirstCode(viewer: Viewer): Promise<string> {
  return storeNewCode(db(), viewer.id);
}

export async function makeRecoveryCode(viewer: Viewer, { password }: { password: string }): Promise<Result<string>> {
  const confirmed = await confirmPassword(viewer, password);
  return confirmed.ok ? whileSignedIn(viewer, async (tx) => ok(await storeNewCode(tx, viewer.id))) : confirmed;
}

export async function letBackIn(
  tx: Database,
  visitor: Visitor,
  userId: string,
  passwordHash: string,
): Promise<Result<Recovered>> {
  const suspended = await ifSuspended(tx, userId);
  if (suspended) return suspended;
  await retakeAccount(tx, userId, passwordHash);
  const code = await storeNewCode(tx, userId);
  return ok({ ...(await openSession(tx, userId, visitor)), code });
}

export function recoverByCode(visitor: Visitor, input: RecoverByCode): Promise<Result<Recovered>> {
  const key = usernameKey(input.username);
  const wrong = fail("wrong_credentials", "accountFailures.code.wrong", {
    field: "code",
  });
  // Counted apart from sign-in: people come here straight after using up their tries at the password.
  return limitGuesses({ account: `recovery ${key}`, address: visitor.address }, async () => {
    const passwordHash = await hashChosenPassword(input.password, input.username);
    if (!passwordHash.ok) return passwordHash;
    const matches = and(eq(users.usernameKey, key), eq(users.recoveryCodeHash, hashCode(input.code)));
    return db().transaction(async (tx) => {
      const [user] = await tx.select({ id: users.id }).from(users).where(matches).for("no key update");
      return user ? letBackIn(tx, visitor, user.id, passwordHash.value) : wrong;
    });
  });
}
