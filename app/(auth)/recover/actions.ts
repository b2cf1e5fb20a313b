"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { newPasswordInput, recoverByCodeInput } from "@/lib/contracts/accounts";
import { mapResult } from "@/lib/contracts/result";
import { recoverByCode, recoverByLink } from "@/lib/server/accounts/recovery";
import { openAction } from "@/lib/web/action";
import { signBrowserIn } from "@/lib/web/auth";

export const recoverByCodeAction = openAction(recoverByCodeInput, async (_viewer, input) => {
  const recovered = await signBrowserIn((visitor) => recoverByCode(visitor, input));
  return mapResult(recovered, ({ viewer, code }) => ({ username: viewer.username ?? "", code }));
});

export const recoverByLinkAction = openAction(
  z.object({ token: z.string(), password: newPasswordInput }),
  async (_viewer, input) => {
    const recovered = await signBrowserIn((visitor) => recoverByLink(visitor, input));
    return recovered.ok ? redirect("/") : recovered;
  },
);
