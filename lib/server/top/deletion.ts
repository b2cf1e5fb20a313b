import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import { friendships } from "@/db/schema/friends";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { confirmPassword } from "@/lib/server/accounts/confirm-password";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { involving } from "@/lib/server/friends/pairs";
import { ABANDONED_JOB } from "@/lib/server/games/abandoned";
import { forgetPlayer, gamesMentioning } from "@/lib/server/games/players";
import { leaveAllGroups } from "@/lib/server/groups/deletion";
import { wakeJob } from "@/lib/server/platform/jobs";

const MOST_PASSES = 20;

/** Ends every way to start something new for them. Requests already under way may still land. */
async function closeDoors(userId: string): Promise<void> {
  await db().delete(sessions).where(eq(sessions.userId, userId));
  await db().update(users).set({ friendsOnly: true }).where(eq(users.id, userId));
  await db().delete(friendships).where(involving(userId));
}

/** The lock waits for anything that is adding a reference to them, and makes whatever comes later fail. */
function deleteUnlessMentioned(userId: string): Promise<boolean> {
  return db().transaction(async (tx) => {
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("update");
    if ((await gamesMentioning(tx, userId)).length > 0) return false;
    await tx.delete(users).where(eq(users.id, userId));
    return true;
  });
}

/** A game that takes them in meanwhile needs another pass. If this is cut short, doing it again finishes it. */
export async function removeUser(userId: string, { keepName }: { keepName: boolean }): Promise<void> {
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    await closeDoors(userId);
    await leaveAllGroups(userId);
    await forgetPlayer(userId, { keepName });
    if (await deleteUnlessMentioned(userId)) return wakeJob(ABANDONED_JOB);
  }
  throw new Error("Games kept taking in an account that was being deleted");
}

export async function deleteAccount(viewer: Viewer, { password }: { password?: string }): Promise<Result> {
  if (viewer.username !== null) {
    if (!password) return fail("invalid_input", "accountFailures.password.toDelete", { field: "password" });
    const confirmed = await confirmPassword(viewer, password);
    if (!confirmed.ok) return confirmed;
  }
  await removeUser(viewer.id, { keepName: false });
  return ok(null);
}
