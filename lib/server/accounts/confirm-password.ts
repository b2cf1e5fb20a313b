import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { checkLimit, refundLimit } from "@/lib/server/limits/check-limit";
import { passwordMatches } from "./passwords";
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
    return fail("wrong_credentials", "accountFailures.password.wrong", { field });
  }
  await refundLimit("confirm-password", viewer.id);
  return ok(null);
}
