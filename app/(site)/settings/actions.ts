"use server";

import { z } from "zod";
import { changePasswordInput, deleteAccountInput, passwordInput } from "@/lib/contracts/accounts";
import { lineOfText } from "@/lib/contracts/text";
import { changePassword } from "@/lib/server/accounts/change-password";
import { makeRecoveryCode } from "@/lib/server/accounts/recovery";
import { createApiToken, endOtherSessions, endSession } from "@/lib/server/accounts/sessions";
import { deleteAccount } from "@/lib/server/top/deletion";
import { action } from "@/lib/web/action";
import { signBrowserOut } from "@/lib/web/auth";
import { once } from "@/lib/web/once";

export const changePasswordAction = once(action(changePasswordInput, changePassword));

export const makeRecoveryCodeAction = once(action(z.object({ password: passwordInput }), makeRecoveryCode));

export const createTokenAction = once(action(z.object({ label: lineOfText("name", 40) }), createApiToken));

export const endSessionAction = action(z.object({ id: z.uuid() }), (viewer, { id }) => endSession(viewer, id));

export const endOtherSessionsAction = action(z.object({}), endOtherSessions);

export const deleteAccountAction = once(
  action(deleteAccountInput, async (viewer, input) => {
    const deleted = await deleteAccount(viewer, input);
    return deleted.ok ? signBrowserOut(null) : deleted;
  }),
);
