import { eq, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import { friendships } from "@/db/schema/friends";
import { suspensions } from "@/db/schema/owner";
import { ok, type Result } from "@/lib/contracts/result";
import { confirmIdentity } from "@/lib/server/accounts/confirmation";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { involving } from "@/lib/server/friends/pairs";
import { ABANDONED_JOB } from "@/lib/server/games/abandoned";
import { deleteUnlessMentioned, forgetPlayer } from "@/lib/server/games/players";
import { leaveAllGroups } from "@/lib/server/groups/deletion";
import { type FollowUp, recordFollowUp, withFollowUps } from "@/lib/server/platform/follow-ups";
import { wakeJob } from "@/lib/server/platform/jobs";

const MOST_PASSES = 20;

/** Ends every way in, and every way to start something new for them. Requests already under way may still land. */
async function closeDoors(tx: Database, userId: string): Promise<boolean> {
  const found = await tx
    .update(users)
    // No password matches an empty hash, and a null stays null. The suspension stops passkeys and the provider.
    .set({ friendsOnly: true, passwordHash: sql`left(${users.passwordHash}, 0)`, recoveryCodeHash: null })
    .where(eq(users.id, userId))
    .returning({ id: users.id });
  if (found.length === 0) return false;
  await tx.insert(suspensions).values({ userId }).onConflictDoNothing();
  await tx.delete(sessions).where(eq(sessions.userId, userId));
  await tx.delete(friendships).where(involving(userId));
  return true;
}

/** `keepName` leaves the name on their seats, for a guest who is only being tidied away. */
type Deletion = { userId: string; keepName: boolean };

/** A game that takes them in meanwhile needs another pass. */
export const eraseUser: FollowUp<Deletion> = {
  kind: "erase-user",
  async run({ userId, keepName }) {
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      await leaveAllGroups(userId);
      await forgetPlayer(userId, { keepName });
      if (await deleteUnlessMentioned(userId)) return wakeJob(ABANDONED_JOB);
    }
    throw new Error("Games kept taking in an account that was being deleted");
  },
};

/** Once this commits they are locked out, and the rest follows by itself. */
export async function beginDeletion(tx: Database, deletion: Deletion): Promise<void> {
  if (await closeDoors(tx, deletion.userId)) await recordFollowUp(tx, eraseUser, deletion);
}

export function removeUser(userId: string, { keepName }: { keepName: boolean }): Promise<void> {
  return withFollowUps((tx) => beginDeletion(tx, { userId, keepName }));
}

export async function deleteAccount(viewer: Viewer, { password }: { password?: string }): Promise<Result> {
  if (viewer.username !== null) {
    const confirmed = await confirmIdentity(viewer, password);
    if (!confirmed.ok) return confirmed;
  }
  await removeUser(viewer.id, { keepName: false });
  return ok(null);
}
