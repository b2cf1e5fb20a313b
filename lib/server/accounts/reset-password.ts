import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { secondsFromNow } from "@/db/columns";
import { users } from "@/db/schema/accounts";
import { DAY } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { retakeAccount } from "./change-password";
import { makeCode } from "./codes";
import { eraseEmail } from "./mail-tokens";
import { hashPassword } from "./passwords";

/** The email address is removed, and so are passkeys and the provider, since an intruder may have set them. */
type PasswordReset = { username: string; password: string; removedEmail: string | null; removedOthers: boolean };

/** For the command line. The password that it makes signs in for a day, which is time enough to choose another. */
export async function resetPassword(typed: string): Promise<Result<PasswordReset>> {
  const [user] = await db()
    .select({ id: users.id, username: users.username })
    .from(users)
    .where(eq(users.usernameKey, usernameKey(typed.replace(/^@/, ""))));
  if (!user?.username) return fail("unknown_user", "accountFailures.noSuchAccount", { values: { name: typed } });
  const password = makeCode(4);
  const passwordHash = await hashPassword(password);
  const removed = await db().transaction(async (tx) => {
    const removedOthers = await retakeAccount(tx, user.id, passwordHash);
    await tx
      .update(users)
      .set({ passwordExpiresAt: secondsFromNow(DAY) })
      .where(eq(users.id, user.id));
    return { removedEmail: await eraseEmail(tx, user.id), removedOthers };
  });
  return ok({ username: user.username, password, ...removed });
}
