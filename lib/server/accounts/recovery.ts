import { and, eq, type SQL } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { RecoverByCode } from "@/lib/contracts/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { limitGuesses } from "@/lib/server/limits/guesses";
import { retakeAccount } from "./change-password";
import { hashCode, makeCode } from "./codes";
import { confirmIdentity } from "./confirmation";
import { eraseEmail } from "./mail-tokens";
import { hashChosenPassword } from "./passwords";
import { openSession, type SignedIn, type Visitor, whileSignedIn } from "./sessions";
import { ifSuspended } from "./suspension";
import type { Viewer } from "./viewer";

/** Getting back in ends the saved code, so it gives the next one. */
export type Recovered = SignedIn & { code: string; removedEmail: string | null; removedOthers: boolean };

const CODE_GROUPS = 6;

/** Replaces any earlier code. Only the caller ever holds it. */
async function storeNewCode(tx: Database, userId: string): Promise<string> {
  const code = makeCode(CODE_GROUPS);
  await tx
    .update(users)
    .set({ recoveryCodeHash: hashCode(code), recoveryCodeUnsaved: true })
    .where(eq(users.id, userId));
  return code;
}

/** Straight after signing up. It opens no transaction, so that under `once` it commits together with the account. */
export function giveFirstCode(viewer: Viewer): Promise<string> {
  return storeNewCode(db(), viewer.id);
}

export async function makeRecoveryCode(viewer: Viewer, { password }: { password?: string }): Promise<Result<string>> {
  const confirmed = await confirmIdentity(viewer, password);
  return confirmed.ok ? whileSignedIn(viewer, async (tx) => ok(await storeNewCode(tx, viewer.id))) : confirmed;
}

function holdsUnsaved(viewer: Viewer, code: string): SQL | undefined {
  return and(eq(users.id, viewer.id), eq(users.recoveryCodeHash, hashCode(code)), users.recoveryCodeUnsaved);
}

/** Whether a code that a page has kept is still worth showing. */
export async function isUnsavedCode(viewer: Viewer, { code }: { code: string }): Promise<Result<boolean>> {
  return ok((await db().$count(users, holdsUnsaved(viewer, code))) > 0);
}

/** Naming the code keeps a stale page from vouching for a later one. */
export async function markCodeSaved(viewer: Viewer, { code }: { code: string }): Promise<Result> {
  await db().update(users).set({ recoveryCodeUnsaved: false }).where(holdsUnsaved(viewer, code));
  return ok(null);
}

/** An intruder may have set the email address, so it stays only for someone who came in `byMail`. */
export async function letBackIn(
  tx: Database,
  visitor: Visitor,
  { userId, passwordHash, byMail }: { userId: string; passwordHash: string; byMail: boolean },
): Promise<Result<Recovered>> {
  const suspended = await ifSuspended(tx, userId);
  if (suspended) return suspended;
  const removedOthers = await retakeAccount(tx, userId, passwordHash);
  const code = await storeNewCode(tx, userId);
  const removedEmail = byMail ? null : await eraseEmail(tx, userId);
  return ok({ ...(await openSession(tx, userId, visitor)), code, removedEmail, removedOthers });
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
      return user
        ? letBackIn(tx, visitor, { userId: user.id, passwordHash: passwordHash.value, byMail: false })
        : wrong;
    });
  });
}
