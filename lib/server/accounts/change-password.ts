import { and, eq, isNull } from "drizzle-orm";
import type { Database } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import { passkeys, providerIdentities } from "@/db/schema/credentials";
import type { ChangePassword } from "@/lib/contracts/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { confirmIdentity } from "./confirmation";
import { endMailTokens } from "./mail-tokens";
import { hashPassword, ifWeak } from "./passwords";
import { deleteOtherSessions, whileSignedIn } from "./sessions";
import type { Viewer } from "./viewer";

/** Links that were mailed while the old password held stop working with it. */
async function storePassword(tx: Database, userId: string, passwordHash: string): Promise<void> {
  await tx.update(users).set({ passwordHash, passwordExpiresAt: null }).where(eq(users.id, userId));
  await endMailTokens(tx, userId, "recover", "password-changed");
}

/** Also gives an account its first password. */
export async function changePassword(viewer: Viewer, { current, password }: ChangePassword): Promise<Result> {
  // A weak password is refused first, so that it doesn't use up a confirmation.
  const confirmed =
    (await ifWeak(password, viewer.username ?? "")) ?? (await confirmIdentity(viewer, current, "current"));
  if (!confirmed.ok) return confirmed;
  if (password === current) return fail("invalid_input", "accountFailures.password.same", { field: "password" });
  const passwordHash = await hashPassword(password);
  return whileSignedIn(viewer, async (tx) => {
    const isFirst = await tx.$count(users, and(eq(users.id, viewer.id), isNull(users.passwordHash)));
    await storePassword(tx, viewer.id, passwordHash);
    // Nobody can have got in with an old password if there was none.
    return isFirst ? ok(null) : deleteOtherSessions(tx, viewer);
  });
}

/**
 * For an account that may be in the wrong hands: every way in but the new password ends. True if that included a
 * passkey or the provider.
 */
export async function retakeAccount(tx: Database, userId: string, passwordHash: string): Promise<boolean> {
  await storePassword(tx, userId, passwordHash);
  await tx.update(users).set({ recoveryCodeHash: null }).where(eq(users.id, userId));
  const keys = await tx.delete(passkeys).where(eq(passkeys.userId, userId)).returning();
  const identities = await tx.delete(providerIdentities).where(eq(providerIdentities.userId, userId)).returning();
  await tx.delete(sessions).where(eq(sessions.userId, userId));
  return keys.length + identities.length > 0;
}
