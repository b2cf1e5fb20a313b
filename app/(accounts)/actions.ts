"use server";

import { z } from "zod";
import { signInInput, signUpInput } from "@/lib/contracts/accounts";
import { newPasskeyInput, passkeySignUpInput, providerTripInput, signatureInput } from "@/lib/contracts/credentials";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import { beginPasskeySignIn, signInWithPasskey } from "@/lib/server/accounts/passkeys";
import { giveFirstCode, isUnsavedCode, markCodeSaved } from "@/lib/server/accounts/recovery";
import type { SignedIn, Visitor } from "@/lib/server/accounts/sessions";
import { signIn } from "@/lib/server/accounts/sign-in";
import { signUp } from "@/lib/server/accounts/sign-up";
import { beginPasskeySignUp, signUpWithPasskey } from "@/lib/server/top/passwordless";
import { upgradeGuest } from "@/lib/server/top/profile";
import { action, openAction } from "@/lib/web/action";
import { signBrowserIn, signBrowserOut } from "@/lib/web/auth";
import { once } from "@/lib/web/once";
import { withPasskeys } from "@/lib/web/passkey-action";
import { beginTrip } from "@/lib/web/provider";
import type { NewCode } from "./use-new-code";

/** Answers with a first recovery code, which is easiest to hand over now. */
async function signBrowserUp(admit: (visitor: Visitor) => Promise<Result<SignedIn>>): Promise<Result<NewCode>> {
  const signedIn = await signBrowserIn(admit);
  if (!signedIn.ok) return signedIn;
  const { viewer } = signedIn.value;
  return ok({ username: viewer.username ?? "", code: await giveFirstCode(viewer) });
}

export const signUpAction = once(
  openAction(signUpInput, (viewer, input) =>
    signBrowserUp((visitor) =>
      viewer?.username === null ? upgradeGuest(viewer, visitor, input) : signUp(visitor, input),
    ),
  ),
);

export const beginPasskeySignUpAction = openAction(passkeySignUpInput, withPasskeys("make", beginPasskeySignUp));

export const signUpWithPasskeyAction = once(
  openAction(
    newPasskeyInput,
    withPasskeys("make", (caller, input) => signBrowserUp(() => signUpWithPasskey(caller, input))),
  ),
);

export const signInAction = openAction(signInInput, async (_viewer, input) =>
  mapResult(await signBrowserIn((visitor) => signIn(visitor, input)), () => null),
);

export const beginPasskeySignInAction = openAction(z.object({}), withPasskeys("use", beginPasskeySignIn));

export const signInWithPasskeyAction = openAction(
  signatureInput,
  withPasskeys("use", async (caller, input) =>
    mapResult(await signBrowserIn(() => signInWithPasskey(caller, input)), () => null),
  ),
);

export const continueWithProviderAction = openAction(providerTripInput, (viewer, input) =>
  beginTrip(viewer, { intent: "sign-in", ...input }),
);

export const signOutAction = openAction(z.object({}), signBrowserOut);

const codeInput = z.object({ code: z.string().max(100) });

export const isUnsavedCodeAction = action(codeInput, isUnsavedCode);

export const markCodeSavedAction = action(codeInput, markCodeSaved);
