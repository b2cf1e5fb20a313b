"use server";

import { z } from "zod";
import { signInInput, signUpInput } from "@/lib/contracts/accounts";
import { mapResult } from "@/lib/contracts/result";
import { signUp } from "@/lib/server/accounts/sign-up";
import { openAction } from "@/lib/web/action";
import { signBrowserIn, signBrowserOut, signInWithPassword } from "@/lib/web/auth";

export const signUpAction = openAction(signUpInput, async (_viewer, input) =>
  mapResult(await signBrowserIn((visitor) => signUp(visitor, input)), () => null),
);

export const signInAction = openAction(signInInput, async (_viewer, input) =>
  mapResult(await signInWithPassword(input), () => null),
);

export const signOutAction = openAction(z.object({}), signBrowserOut);
