import { and, eq, gt, isNull, type SQL } from "drizzle-orm";
import { db } from "@/db/client";
import { databaseNow, secondsFromNow } from "@/db/columns";
import { challenges } from "@/db/schema/credentials";
import { MINUTE } from "@/lib/contracts/limits";
import { type Failure, fail } from "@/lib/contracts/result";
import { hashSecret } from "@/lib/server/platform/secrets";
import type { Viewer } from "./viewer";

// A challenge works once, for minutes, for one purpose, and only in the session that asked for it.

export type ProviderTrip = { intent: "sign-in" | "connect" | "confirm"; next: string; timeZone?: string };

/** What is kept for the second step, by purpose. */
type Details = {
  "passkey-sign-up": { userId: string; username: string; name: string; timeZone?: string; invite?: string };
  "passkey-sign-in": Record<string, never>;
  "passkey-add": Record<string, never>;
  "passkey-confirm": Record<string, never>;
  provider: ProviderTrip;
  confirmed: Record<string, never>;
};

type Purpose = keyof Details;

export type Challenge<P extends Purpose = Purpose> = { purpose: P; secret: string; viewer: Viewer | null };

function lifetimeOf(purpose: Purpose): number {
  // Signing in at a provider can involve a second factor, or a forgotten password.
  return (purpose === "provider" ? 15 : 5) * MINUTE;
}

function matching({ purpose, secret, viewer }: Challenge): SQL | undefined {
  return and(
    eq(challenges.secretHash, hashSecret(secret)),
    eq(challenges.purpose, purpose),
    viewer ? eq(challenges.sessionId, viewer.sessionId) : isNull(challenges.sessionId),
    gt(challenges.expiresAt, databaseNow),
  );
}

export async function storeChallenge<P extends Purpose>(challenge: Challenge<P>, details: Details[P]): Promise<void> {
  const { purpose, secret, viewer } = challenge;
  const expiresAt = secondsFromNow(lifetimeOf(purpose));
  await db()
    .insert(challenges)
    .values({ secretHash: hashSecret(secret), purpose, sessionId: viewer?.sessionId, details, expiresAt })
    .onConflictDoUpdate({ target: challenges.secretHash, set: { expiresAt } });
}

export async function isLiveChallenge(challenge: Challenge): Promise<boolean> {
  return (await db().$count(challenges, matching(challenge))) > 0;
}

/** Of any number of callers, only one gets the details. */
export async function spendChallenge<P extends Purpose>(challenge: Challenge<P>): Promise<Details[P] | null> {
  const [spent] = await db().delete(challenges).where(matching(challenge)).returning({ details: challenges.details });
  // `storeChallenge` checked their type.
  return spent ? (spent.details as Details[P]) : null;
}

export function challengeEnded(): Failure {
  return fail("wrong_moment", "accountFailures.tookTooLong");
}
