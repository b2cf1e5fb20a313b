import { eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import type { ChangePassword } from "@/lib/contracts/accounts";
import { fail, type Result } from "@/lib/contracts/result";
import { confirmPassword } from "./confirm-password";
import { endMailTokens } from "./mail-tokens";
import { hashChosenPassword } from "./passwords";
import { deleteOtherSessions, whileSignedIn } from "./sessions";
import type { Viewer } from "./viewer";

/** Links that were mailed while the old password held stop working with it. */
async function storePassword(tx: Database, userId: string, passwordHash: string): Promise<void> {
  await tx.update(users).set({ passwordHash, passwordExpiresAt: null }).where(eq(users.id, userId));
  await endMailTokens(tx, userId, "recover", "password-changed");
}

export async function changePassword(viewer: Viewer, { current, password }: ChangePassword): Promise<Result> {
  const confirmed = await confirmPassword(viewer, current, "current");
  if (!confirmed.ok) return confirmed;
  if (password === current) return fail("invalid_input", "accountFailures.password.same", { field: "password" });
  const passwordHash = await hashChosenPassword(password, viewer.username ?? "");
  if (!passwordHash.ok) return passwordHash;
  return whileSignedIn(viewer, async (tx) => {
    await storePassword(tx, viewer.id, passwordHash.value);
    return deleteOtherSessions(tx, viewer);
  });
}

/** For an account that may be in the wrong hands: its sessions, tokens, code and mailed links all end. */
export async function retakeAccount(tx: Database, userId: string, passwordHash: string): Promise<void> {
  await storePassword(tx, userId, passwordHash);
  await tx.update(users).set({ recoveryCodeHash: null }).where(eq(users.id, userId));
  await tx.delete(sessions).where(eq(sessions.userId, userId));
}
