import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { checkLimit, refundLimit } from "@/lib/server/limits/check-limit";
import { type Challenge, isLiveChallenge, spendChallenge, storeChallenge } from "./challenges";
import { passwordMatches } from "./passwords";
import { ifGuest, type Viewer } from "./viewer";

// Before anything that a borrowed phone shouldn't be enough for, its owner confirms who they are. A password comes with
// the request itself. A passkey or the provider is used just before it, which leaves the session one confirmation.

function confirmationOf(viewer: Viewer): Challenge<"confirmed"> {
  return { purpose: "confirmed", secret: `confirmed ${viewer.sessionId}`, viewer };
}

export function grantConfirmation(viewer: Viewer): Promise<void> {
  return storeChallenge(confirmationOf(viewer), {});
}

export function hasConfirmation(viewer: Viewer): Promise<boolean> {
  return isLiveChallenge(confirmationOf(viewer));
}

/** Its limit is apart from sign-in's, so that a stranger's guesses never stop the owner from changing the password. */
async function checkPassword(viewer: Viewer, password: string, field: string): Promise<Result> {
  const allowed = await checkLimit("confirm-password", viewer.id);
  if (!allowed.ok) return allowed;
  const [user] = await db().select({ hash: users.passwordHash }).from(users).where(eq(users.id, viewer.id));
  if (!(await passwordMatches(password, user?.hash))) {
    return fail("wrong_credentials", "accountFailures.password.wrong", { field });
  }
  await refundLimit("confirm-password", viewer.id);
  return ok(null);
}

/** Checks the password or, without one, uses up the session's confirmation. */
export async function confirmIdentity(viewer: Viewer, password?: string, field = "password"): Promise<Result> {
  const guest = ifGuest(viewer);
  if (guest) return guest;
  if (password !== undefined) return checkPassword(viewer, password, field);
  const confirmed = await spendChallenge(confirmationOf(viewer));
  return confirmed ? ok(null) : fail("invalid_input", "accountFailures.confirmFirst", { field });
}
