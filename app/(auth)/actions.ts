"use server";

import { z } from "zod";
import { signInInput, signUpInput } from "@/lib/contracts/accounts";
import { mapResult } from "@/lib/contracts/result";
import { upgradeGuest } from "@/lib/server/accounts/guests";
import { signIn } from "@/lib/server/accounts/sign-in";
import { signUp } from "@/lib/server/accounts/sign-up";
import { openAction } from "@/lib/web/action";
import { signBrowserIn, signBrowserOut } from "@/lib/web/auth";

export const signUpAction = openAction(signUpInput, async (viewer, input) => {
  const signedIn = await signBrowserIn((visitor) =>
    viewer?.username === null ? upgradeGuest(viewer, visitor, input) : signUp(visitor, input),
  );
  return mapResult(signedIn, () => null);
});

export const signInAction = openAction(signInInput, async (_viewer, input) =>
  mapResult(await signBrowserIn((visitor) => signIn(visitor, input)), () => null),
);

export const signOutAction = openAction(z.object({}), signBrowserOut);
