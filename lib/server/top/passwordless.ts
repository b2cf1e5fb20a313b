import { randomUUID } from "node:crypto";
import type { PublicKeyCredentialCreationOptionsJSON as CreationOptions } from "simplewebauthn-server";
import { passkeys, providerIdentities } from "@/db/schema/credentials";
import type { NewPasskey, PasskeySignUp } from "@/lib/contracts/credentials";
import { ok, type Result } from "@/lib/contracts/result";
import { inviteIn } from "@/lib/contracts/return-path";
import { refuseNewcomer } from "@/lib/server/accounts/admission";
import { challengeEnded, type ProviderTrip, spendChallenge, storeChallenge } from "@/lib/server/accounts/challenges";
import { UNNAMED_GUEST } from "@/lib/server/accounts/guests";
import { checkNewPasskey, creationOptions, type PasskeyCaller } from "@/lib/server/accounts/passkeys";
import { type Identity, signInWithIdentity } from "@/lib/server/accounts/provider";
import type { SignedIn, Visitor } from "@/lib/server/accounts/sessions";
import { maySignUp, type NewAccount, storeAccount } from "@/lib/server/accounts/sign-up";
import { usernameFor } from "@/lib/server/accounts/usernames";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { checkLimit } from "@/lib/server/limits/check-limit";
import { giveGuestAccount } from "./profile";

// Accounts that start with a passkey or at the provider. Nobody types a username: it is made from their name.

const USERNAME_TRIES = 5;

function asGuest(viewer: Viewer | null): Viewer | null {
  return viewer?.username === null ? viewer : null;
}

/** A guest stays the same user, and so keeps their games. Someone else may have taken the username meanwhile. */
async function openAccount(viewer: Viewer | null, visitor: Visitor, account: NewAccount): Promise<Result<SignedIn>> {
  const allowed = await checkLimit("sign-up", visitor.address);
  if (!allowed.ok) return allowed;
  const guest = asGuest(viewer);
  let { username } = account;
  for (let tries = 1; ; tries++) {
    const named = { ...account, username };
    const opened = await (guest ? giveGuestAccount(guest, visitor, named) : storeAccount(visitor, named));
    if (opened.ok || opened.error.code !== "username_taken" || tries === USERNAME_TRIES) return opened;
    username = await usernameFor(account.name);
  }
}

/** A closed site refuses now, before the device has stored a passkey that would open nothing. */
export async function beginPasskeySignUp(
  { viewer, visitor, site }: PasskeyCaller,
  { name, next, timeZone }: PasskeySignUp,
): Promise<Result<CreationOptions>> {
  const allowed = await checkLimit("begin-sign-in", visitor.address);
  if (!allowed.ok) return allowed;
  const [guest, invite] = [asGuest(viewer), inviteIn(next)];
  if (!guest && !(await maySignUp(invite))) return refuseNewcomer();
  const account = { userId: guest?.id ?? randomUUID(), username: await usernameFor(name), name, timeZone, invite };
  const options = await creationOptions(site, account);
  await storeChallenge({ purpose: "passkey-sign-up", secret: options.challenge, viewer }, account);
  return ok(options);
}

export async function signUpWithPasskey(caller: PasskeyCaller, input: NewPasskey): Promise<Result<SignedIn>> {
  const { viewer, visitor } = caller;
  const account = await spendChallenge({ purpose: "passkey-sign-up", secret: input.challenge, viewer });
  if (!account) return challengeEnded();
  const passkey = await checkNewPasskey(caller, input);
  if (!passkey.ok) return passkey;
  return openAccount(viewer, visitor, {
    ...account,
    storeCredential: (tx, userId) => tx.insert(passkeys).values({ ...passkey.value, userId }),
  });
}

/** Signs in the account that has this identity, or else makes one. `name` is what the provider calls them. */
export async function continueWithProvider(
  { viewer, visitor }: { viewer: Viewer | null; visitor: Visitor },
  { identity, name: given }: { identity: Identity; name: string },
  { next, timeZone }: ProviderTrip,
): Promise<Result<SignedIn>> {
  const signedIn = await signInWithIdentity(visitor, identity);
  if (signedIn) return signedIn;
  const guest = asGuest(viewer);
  const name = guest && guest.name !== UNNAMED_GUEST ? guest.name : given;
  return openAccount(viewer, visitor, {
    username: await usernameFor(name),
    name,
    timeZone,
    invite: inviteIn(next),
    storeCredential: (tx, userId) => tx.insert(providerIdentities).values({ ...identity, userId }),
  });
}
