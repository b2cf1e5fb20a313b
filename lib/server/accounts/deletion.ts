import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { forgetPlayer } from "@/lib/server/games/players";
import { leaveAllGroups } from "@/lib/server/groups/deletion";
import { confirmPassword } from "./confirm-password";
import type { Viewer } from "./viewer";

/** Sessions go first, so that nothing new is started meanwhile. If this is cut short, doing it again finishes it. */
export async function removeUser(userId: string, { keepName }: { keepName: boolean }): Promise<void> {
  await db().delete(sessions).where(eq(sessions.userId, userId));
  await leaveAllGroups(userId);
  await forgetPlayer(userId, { keepName });
  await db().delete(users).where(eq(users.id, userId));
}

export async function deleteAccount(viewer: Viewer, { password }: { password?: string }): Promise<Result> {
  if (viewer.username !== null) {
    if (!password) return fail("invalid_input", "Type your password to delete the account.", { field: "password" });
    const confirmed = await confirmPassword(viewer, password);
    if (!confirmed.ok) return confirmed;
  }
  await removeUser(viewer.id, { keepName: false });
  return ok(null);
}
