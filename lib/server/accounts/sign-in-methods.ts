import { and, eq } from "drizzle-orm";
import { type Database, db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { passkeys, providerIdentities } from "@/db/schema/credentials";
import { fail, ok, type Result } from "@/lib/contracts/result";
import type { PasskeySite } from "./passkey-site";
import { issuerKey, siteProvider } from "./provider";
import { whileSignedIn } from "./sessions";
import type { Viewer } from "./viewer";

/** `worksHere` is false for a passkey that was made at another of the site's addresses. */
export type ListedPasskey = {
  id: string;
  label: string;
  hostname: string;
  worksHere: boolean;
  createdAt: string;
  usedAt: string | null;
};

/** An account's ways in. `connected` is to the provider that the site has now. */
export type SignInMethods = { password: "none" | "temporary" | "own"; passkeys: ListedPasskey[]; connected: boolean };

export async function readSignInMethods(
  userId: string,
  site: PasskeySite | null,
  database: Database = db(),
): Promise<SignInMethods> {
  const [user] = await database.select().from(users).where(eq(users.id, userId));
  const keys = await database.select().from(passkeys).where(eq(passkeys.userId, userId)).orderBy(passkeys.createdAt);
  const identities = await database.select().from(providerIdentities).where(eq(providerIdentities.userId, userId));
  const provider = siteProvider();
  return {
    password: user?.passwordHash ? (user.passwordExpiresAt ? "temporary" : "own") : "none",
    passkeys: keys.map(({ id, label, hostname, createdAt, usedAt }) => ({
      id,
      label,
      hostname,
      worksHere: hostname === site?.hostname,
      createdAt: createdAt.toISOString(),
      usedAt: usedAt?.toISOString() ?? null,
    })),
    connected: provider !== null && identities.some(({ issuer }) => issuer === issuerKey(provider)),
  };
}

/** Only what is sure to work counts: no password that runs out, and no passkey for another address. */
function hasWayIn({ password, passkeys, connected }: SignInMethods): boolean {
  return password === "own" || connected || passkeys.some(({ worksHere }) => worksHere);
}

const lastWayIn = fail("wrong_moment", "accountFailures.lastWayIn");

/** Removing one that is gone is no failure. */
export function removePasskey(viewer: Viewer, site: PasskeySite | null, id: string): Promise<Result> {
  // It locks the user, so two removals at once can't each count on the other's passkey.
  return whileSignedIn(viewer, async (tx) => {
    const methods = await readSignInMethods(viewer.id, site, tx);
    const others = methods.passkeys.filter((passkey) => passkey.id !== id);
    if (others.length === methods.passkeys.length) return ok(null);
    if (!hasWayIn({ ...methods, passkeys: others })) return lastWayIn;
    await tx.delete(passkeys).where(and(eq(passkeys.id, id), eq(passkeys.userId, viewer.id)));
    return ok(null);
  });
}

export function disconnectProvider(viewer: Viewer, site: PasskeySite | null): Promise<Result> {
  return whileSignedIn(viewer, async (tx) => {
    const methods = await readSignInMethods(viewer.id, site, tx);
    if (methods.connected && !hasWayIn({ ...methods, connected: false })) return lastWayIn;
    await tx.delete(providerIdentities).where(eq(providerIdentities.userId, viewer.id));
    return ok(null);
  });
}

/** For the account's export. */
export async function exportSignInMethods(userId: string): Promise<object> {
  const { password, passkeys } = await readSignInMethods(userId, null);
  const { issuer, subject, createdAt } = providerIdentities;
  return {
    hasPassword: password !== "none",
    passkeys: passkeys.map(({ label, hostname, createdAt, usedAt }) => ({ label, hostname, createdAt, usedAt })),
    providers: await db()
      .select({ issuer, subject, createdAt })
      .from(providerIdentities)
      .where(eq(providerIdentities.userId, userId)),
  };
}
