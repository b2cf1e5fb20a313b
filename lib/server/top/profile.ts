import { and, eq, exists, isNull } from "drizzle-orm";
import { db } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import { pushSubscriptions } from "@/db/schema/notifications";
import type { ProfileChange, SignUp } from "@/lib/contracts/accounts";
import { fail, ok, type Result } from "@/lib/contracts/result";
import { UNNAMED_GUEST } from "@/lib/server/accounts/guests";
import { openSession, type SignedIn, type Visitor } from "@/lib/server/accounts/sessions";
import { accountWithPassword, type NewAccount } from "@/lib/server/accounts/sign-up";
import { withFreeUsername } from "@/lib/server/accounts/usernames";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { refreshSeats } from "@/lib/server/games/players";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { recordFollowUp, withFollowUps } from "@/lib/server/platform/follow-ups";

/** A new name shows in every game. A new token is a wish for games to come, since each table needs distinct ones. */
export async function changeProfile(viewer: Viewer, { name, token }: ProfileChange): Promise<Result> {
  const allowed = await checkLimit("profile-change", viewer.id);
  if (!allowed.ok) return allowed;
  await withFollowUps(async (tx) => {
    await tx
      .update(users)
      .set({ displayName: name, tokenColour: token?.colour ?? null, tokenShape: token?.shape ?? null })
      .where(eq(users.id, viewer.id));
    if (name !== viewer.name) await recordFollowUp(tx, refreshSeats, { userId: viewer.id });
  });
  return ok(null);
}

/** A guest signs up with a username and password. They keep the name that they play under. */
export async function upgradeGuest(guest: Viewer, visitor: Visitor, input: SignUp): Promise<Result<SignedIn>> {
  const allowed = await checkLimit("sign-up", visitor.address);
  const account = allowed.ok ? await accountWithPassword(input) : allowed;
  if (!account.ok) return account;
  const name = guest.name === UNNAMED_GUEST ? account.value.name : guest.name;
  return giveGuestAccount(guest, visitor, { ...account.value, name });
}

/** They stay the same user, so their games stay too. */
export async function giveGuestAccount(
  guest: Viewer,
  visitor: Visitor,
  { username, name, storeCredential }: NewAccount,
): Promise<Result<SignedIn>> {
  // Tidying a guest away starts by ending their session.
  const stillHere = exists(db().select().from(sessions).where(eq(sessions.id, guest.sessionId)));
  const upgraded = await withFreeUsername(username, async (tx, named) => {
    const changed = await tx
      .update(users)
      .set({ ...named, displayName: name })
      .where(and(eq(users.id, guest.id), isNull(users.usernameKey), stillHere))
      .returning({ id: users.id });
    if (changed.length === 0) return fail("wrong_moment", "accountFailures.noLongerGuest");
    await storeCredential(tx, guest.id);
    await recordFollowUp(tx, refreshSeats, { userId: guest.id, pastGames: true });
    return ok(null);
  });
  if (!upgraded.ok) return upgraded;
  const signedIn = await openSession(db(), guest.id, visitor);
  // The guest's session is about to end, and would take this browser's alerts with it.
  await db()
    .update(pushSubscriptions)
    .set({ sessionId: signedIn.viewer.sessionId })
    .where(eq(pushSubscriptions.sessionId, guest.sessionId));
  return ok(signedIn);
}
