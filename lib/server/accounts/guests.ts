import { randomUUID } from "node:crypto";
import { and, eq, exists, isNull } from "drizzle-orm";
import { db } from "@/db/client";
import { afterCommit } from "@/db/last-commit";
import { sessions, users } from "@/db/schema/accounts";
import { pushSubscriptions } from "@/db/schema/notifications";
import type { SignUp } from "@/lib/contracts/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { standInNames } from "@/lib/contracts/stand-in-names";
import { refreshSeatsOf } from "@/lib/server/games/players";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { admitsGuest, refuseNewcomer } from "./admission";
import { hashChosenPassword } from "./passwords";
import { openSession, type SignedIn, type Visitor } from "./sessions";
import { withFreeUsername } from "./usernames";
import type { Viewer } from "./viewer";

/** The name of a guest who went straight into a game without typing one. */
export const UNNAMED_GUEST = standInNames.guest;

export type NewGuest = { name: string; timeZone?: string; invite?: string };

/** A guest is a user with no username or password, so their session is their only way in. */
export async function createGuest(visitor: Visitor, { name, timeZone, invite }: NewGuest): Promise<Result<SignedIn>> {
  const allowed = await checkLimit("sign-up", visitor.address);
  if (!allowed.ok) return allowed;
  if (!(await admitsGuest(db(), invite))) return refuseNewcomer();
  const id = randomUUID();
  return db().transaction(async (tx) => {
    await tx.insert(users).values({ id, displayName: name, timeZone });
    return ok(await openSession(tx, id, visitor));
  });
}

/** Gives a guest a username and password. They stay the same user, so their games and their name stay too. */
export async function upgradeGuest(
  guest: Viewer,
  visitor: Visitor,
  { username, password }: SignUp,
): Promise<Result<SignedIn>> {
  const allowed = await checkLimit("sign-up", visitor.address);
  if (!allowed.ok) return allowed;
  const passwordHash = await hashChosenPassword(password, username);
  if (!passwordHash.ok) return passwordHash;

  const displayName = guest.name === UNNAMED_GUEST ? username.normalize("NFC") : guest.name;
  // Tidying a guest away starts by ending their session.
  const stillHere = exists(db().select().from(sessions).where(eq(sessions.id, guest.sessionId)));
  const upgraded = await withFreeUsername(username, async (tx, named) => {
    const changed = await tx
      .update(users)
      .set({ ...named, passwordHash: passwordHash.value, displayName })
      .where(and(eq(users.id, guest.id), isNull(users.usernameKey), stillHere))
      .returning({ id: users.id });
    return changed.length > 0 ? ok(null) : fail("wrong_moment", "accountFailures.noLongerGuest");
  });
  if (!upgraded.ok) return upgraded;
  await afterCommit(() => refreshSeatsOf(guest.id, { pastGames: true }));
  const signedIn = await openSession(db(), guest.id, visitor);
  // The guest's session is about to end, and would take this browser's alerts with it.
  await db()
    .update(pushSubscriptions)
    .set({ sessionId: signedIn.viewer.sessionId })
    .where(eq(pushSubscriptions.sessionId, guest.sessionId));
  return ok(signedIn);
}
