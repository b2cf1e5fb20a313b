"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { z } from "zod";
import { newPasswordInput, recoverByCodeInput } from "@/lib/contracts/accounts";
import { mapResult } from "@/lib/contracts/result";
import { lineOfText } from "@/lib/contracts/text";
import { recoverByCode } from "@/lib/server/accounts/recovery";
import { recoverByLink, requestRecoveryMail } from "@/lib/server/accounts/recovery-mail";
import { openAction } from "@/lib/web/action";
import { signBrowserIn } from "@/lib/web/auth";
import { addressOf } from "@/lib/web/visitor";

export const recoverByCodeAction = openAction(recoverByCodeInput, async (_viewer, input) => {
  const recovered = await signBrowserIn((visitor) => recoverByCode(visitor, input));
  return mapResult(recovered, ({ viewer, code }) => ({ username: viewer.username ?? "", code }));
});

export const requestRecoveryMailAction = openAction(
  z.object({ who: lineOfText("login", 254) }),
  async (_viewer, { who }) => requestRecoveryMail(addressOf(await headers()), who),
);

export const recoverByLinkAction = openAction(
  z.object({ token: z.string(), password: newPasswordInput }),
  async (_viewer, input) => {
    const recovered = await signBrowserIn((visitor) => recoverByLink(visitor, input));
    return recovered.ok ? redirect("/") : recovered;
  },
);
