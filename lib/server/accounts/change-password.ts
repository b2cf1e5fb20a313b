import { and, eq } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { secondsFromNow } from "@/db/columns";
import { mailTokens, sessions, users } from "@/db/schema/accounts";
import type { ChangePassword } from "@/lib/contracts/accounts";
import { DAY } from "@/lib/contracts/limits";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { usernameKey } from "@/lib/contracts/usernames";
import { checkLimit, refundLimit } from "@/lib/server/limits/check-limit";
import { makeCode } from "./codes";
import { hashChosenPassword, hashPassword, passwordMatches } from "./passwords";
import { endOtherSessions } from "./sessions";
import { ifGuest, type Viewer } from "./viewer";

/**
 * Asked before anything that a borrowed phone shouldn't be enough for. Its limit is apart from sign-in's, so that
 * a stranger's guesses never stop the owner from changing the password.
 */
export async function confirmPassword(viewer: Viewer, password: string, field = "password"): Promise<Result> {
  const allowed = ifGuest(viewer) ?? (await checkLimit("confirm-password", viewer.id));
  if (!allowed.ok) return allowed;
  const [user] = await db().select({ hash: users.passwordHash }).from(users).where(eq(users.id, viewer.id));
  if (!(await passwordMatches(password, user?.hash))) {
    return fail("wrong_credentials", "That isn't your password.", { field });
  }
  await refundLimit("confirm-password", viewer.id);
  return ok(null);
}

/** Links that were mailed while the old password held stop working with it. */
async function storePassword(tx: Database, userId: string, passwordHash: string): Promise<void> {
  await tx.update(users).set({ passwordHash, passwordExpiresAt: null }).where(eq(users.id, userId));
  await tx.delete(mailTokens).where(and(eq(mailTokens.userId, userId), eq(mailTokens.purpose, "recover")));
}

export async function changePassword(viewer: Viewer, { current, password }: ChangePassword): Promise<Result> {
  const confirmed = await confirmPassword(viewer, current, "current");
  if (!confirmed.ok) return confirmed;
  if (password === current) return fail("invalid_input", "That is the password you have now.", { field: "password" });
  const passwordHash = await hashChosenPassword(password, viewer.username ?? "");
  if (!passwordHash.ok) return passwordHash;
  return db().transaction(async (tx) => {
    await storePassword(tx, viewer.id, passwordHash.value);
    return endOtherSessions(viewer, tx);
  });
}

/** For an account that may be in the wrong hands: the new password becomes the only way in. */
export async function retakeAccount(tx: Database, userId: string, passwordHash: string): Promise<void> {
  await storePassword(tx, userId, passwordHash);
  await tx.update(users).set({ recoveryCodeHash: null }).where(eq(users.id, userId));
  await tx.delete(sessions).where(eq(sessions.userId, userId));
}

/** For the command line. The password that it makes signs in for a day, which is time enough to choose another. */
export async function resetPassword(typed: string): Promise<Result<{ username: string; password: string }>> {
  const [user] = await db()
    .select({ id: users.id, username: users.username })
    .from(users)
    .where(eq(users.usernameKey, usernameKey(typed.replace(/^@/, ""))));
  if (!user?.username) return fail("unknown_user", `No account is called "${typed}".`);
  const password = makeCode(4);
  const passwordHash = await hashPassword(password);
  await db().transaction(async (tx) => {
    await retakeAccount(tx, user.id, passwordHash);
    await tx
      .update(users)
      .set({ passwordExpiresAt: secondsFromNow(DAY) })
      .where(eq(users.id, user.id));
  });
  return ok({ username: user.username, password });
}
