"use server";

import { headers } from "next/headers";
import { z } from "zod";
import type { NewCode } from "@/app/(accounts)/use-new-code";
import { newPasswordInput, recoverByCodeInput } from "@/lib/contracts/accounts";
import { mapResult, type Result } from "@/lib/contracts/result";
import { lineOfText } from "@/lib/contracts/text";
import { type Recovered, recoverByCode } from "@/lib/server/accounts/recovery";
import type { Visitor } from "@/lib/server/accounts/sessions";
import { recoverByLink, requestRecoveryMail } from "@/lib/server/notifications/recovery-mail";
import { openAction } from "@/lib/web/action";
import { signBrowserIn } from "@/lib/web/auth";
import { once } from "@/lib/web/once";
import { addressOf } from "@/lib/web/visitor";

async function signBackIn(recover: (visitor: Visitor) => Promise<Result<Recovered>>): Promise<Result<NewCode>> {
  return mapResult(await signBrowserIn(recover), ({ viewer, ...made }) => ({
    username: viewer.username ?? "",
    ...made,
  }));
}

export const recoverByCodeAction = once(
  openAction(recoverByCodeInput, (_viewer, input) => signBackIn((visitor) => recoverByCode(visitor, input))),
);

export const recoverByLinkAction = once(
  openAction(z.object({ token: z.string(), password: newPasswordInput }), (_viewer, input) =>
    signBackIn((visitor) => recoverByLink(visitor, input)),
  ),
);

export const requestRecoveryMailAction = once(
  openAction(z.object({ who: lineOfText("login", 254) }), async (_viewer, { who }) =>
    requestRecoveryMail(addressOf(await headers()), who),
  ),
);
