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
import type { Viewer } from "./viewer";

const CODE_GROUPS = 6;

async function storeNewCode(tx: Database, userId: string): Promise<string> {
  const code = makeCode(CODE_GROUPS);
  await tx
    .update(users)
    .set({ recoveryCodeHash: hashCode(code) })
    .where(eq(users.id, userId));
  return code;
}

/** Replaces any earlier code. This reply is the only place where it can be read. */
export async function makeRecoveryCode(viewer: Viewer, { password }: { password: string }): Promise<Result<string>> {
  const confirmed = await confirmPassword(viewer, password);
  if (!confirmed.ok) return confirmed;
  return whileSignedIn(viewer, async (tx) => ok(await storeNewCode(tx, viewer.id)));
}

/** A code works once, so this gives the next one. */
export function recoverByCode(visitor: Visitor, input: RecoverByCode): Promise<Result<SignedIn & { code: string }>> {
  const key = usernameKey(input.username);
  const wrong = fail("wrong_credentials", "That username and code don't match. A code works only once.", {
    field: "code",
  });
  // Counted apart from sign-in: people come here straight after using up their tries at the password.
  return limitGuesses({ account: `recovery ${key}`, address: visitor.address }, async () => {
    const passwordHash = await hashChosenPassword(input.password, input.username);
    if (!passwordHash.ok) return passwordHash;
    const matches = and(eq(users.usernameKey, key), eq(users.recoveryCodeHash, hashCode(input.code)));
    return db().transaction(async (tx) => {
      const [user] = await tx.select({ id: users.id }).from(users).where(matches).for("no key update");
      if (!user) return wrong;
      await retakeAccount(tx, user.id, passwordHash.value);
      const code = await storeNewCode(tx, user.id);
      return ok({ ...(await openSession(tx, user.id, visitor)), code });
    });
  });
}
