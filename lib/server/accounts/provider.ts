import { and, eq, type SQL } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { providerIdentities } from "@/db/schema/credentials";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { runtime } from "@/lib/server/platform/runtime";
import { grantConfirmation } from "./confirmation";
import { openSession, type SignedIn, type Visitor, whileSignedIn } from "./sessions";
import { ifSuspended } from "./suspension";
import type { Viewer } from "./viewer";

// The host's own OpenID Connect provider. People are known there by issuer and subject, and never by a mail address.

export type Provider = { name: string; issuer: string; clientId: string; clientSecret: string };

export type Identity = { issuer: string; subject: string };

const KNOWN_NAMES: Record<string, string> = {
  "accounts.google.com": "Google",
  "login.microsoftonline.com": "Microsoft",
};

/** Null unless the host has set one. */
export function siteProvider(): Provider | null {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = runtime().settings;
  if (!issuer || !clientId || !clientSecret) return null;
  const { hostname } = new URL(issuer);
  return { name: KNOWN_NAMES[hostname] ?? hostname, issuer, clientId, clientSecret };
}

/** A provider is known by its URL, which is the same with or without the slash after a bare host name. */
export function issuerKey({ issuer }: Provider): string {
  return new URL(issuer).href;
}

function rowOf({ issuer, subject }: Identity): SQL | undefined {
  return and(eq(providerIdentities.issuer, issuer), eq(providerIdentities.subject, subject));
}

async function userWith(identity: Identity): Promise<string | undefined> {
  const [row] = await db().select().from(providerIdentities).where(rowOf(identity));
  return row?.userId;
}

/** Null if no account has this identity. */
export async function signInWithIdentity(visitor: Visitor, identity: Identity): Promise<Result<SignedIn> | null> {
  const userId = await userWith(identity);
  if (!userId) return null;
  return db().transaction(async (tx) => {
    // Recovery locks the user, and then ends their identities and sessions. This session must not slip past it.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("share");
    if (!(await tx.$count(providerIdentities, and(rowOf(identity), eq(providerIdentities.userId, userId)))))
      return null;
    return (await ifSuspended(tx, userId)) ?? ok(await openSession(tx, userId, visitor));
  });
}

/** The only way for an existing account to get an identity. The viewer confirmed who they are before the trip. */
export function connectIdentity(viewer: Viewer, identity: Identity): Promise<Result> {
  return whileSignedIn(viewer, async (tx) => {
    await tx
      .insert(providerIdentities)
      .values({ ...identity, userId: viewer.id })
      .onConflictDoNothing();
    const [row] = await tx.select().from(providerIdentities).where(rowOf(identity));
    if (row?.userId === viewer.id) return ok(null);
    return fail("forbidden", row ? "accountFailures.provider.taken" : "accountFailures.provider.notYours");
  });
}

export async function confirmWithIdentity(viewer: Viewer, identity: Identity): Promise<Result> {
  if ((await userWith(identity)) !== viewer.id) return fail("forbidden", "accountFailures.provider.notYours");
  await grantConfirmation(viewer);
  return ok(null);
}
