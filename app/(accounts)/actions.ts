"use server";

import { z } from "zod";
import { signInInput, signUpInput } from "@/lib/contracts/accounts";
import { mapResult, ok } from "@/lib/contracts/result";
import { giveFirstCode, isUnsavedCode, markCodeSaved } from "@/lib/server/accounts/recovery";
import { signIn } from "@/lib/server/accounts/sign-in";
import { signUp } from "@/lib/server/accounts/sign-up";
import { upgradeGuest } from "@/lib/server/top/profile";
import { action, openAction } from "@/lib/web/action";
import { signBrowserIn, signBrowserOut } from "@/lib/web/auth";
import { once } from "@/lib/web/once";

/** Answers with a first recovery code, which is easiest to hand over now. */
export const signUpAction = once(
  openAction(signUpInput, async (viewer, input) => {
    const signedIn = await signBrowserIn((visitor) =>
      viewer?.username === null ? upgradeGuest(viewer, visitor, input) : signUp(visitor, input),
    );
    if (!signedIn.ok) return signedIn;
    return ok({ username: input.username, code: await giveFirstCode(signedIn.value.viewer) });
  }),
);

export const signInAction = openAction(signInInput, async (_viewer, input) =>
  mapResult(await signBrowserIn((visitor) => signIn(visitor, input)), () => null),
);

export const signOutAction = openAction(z.object({}), signBrowserOut);

const codeInput = z.object({ code: z.string().max(100) });

export const isUnsavedCodeAction = action(codeInput, isUnsavedCode);

export const markCodeSavedAction = action(codeInput, markCodeSaved);
