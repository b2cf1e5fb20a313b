"use server";

import { z } from "zod";
import { changePasswordInput, confirmationInput } from "@/lib/contracts/accounts";
import { newPasskeyInput, passkeyIdInput, providerTripInput, signatureInput } from "@/lib/contracts/credentials";
import { lineOfText } from "@/lib/contracts/text";
import { changePassword } from "@/lib/server/accounts/change-password";
import { confirmIdentity } from "@/lib/server/accounts/confirmation";
import {
  addPasskey,
  beginAddingPasskey,
  beginPasskeyConfirmation,
  confirmWithPasskey,
} from "@/lib/server/accounts/passkeys";
import { makeRecoveryCode } from "@/lib/server/accounts/recovery";
import { createApiToken, endOtherSessions, endSession } from "@/lib/server/accounts/sessions";
import { disconnectProvider, removePasskey } from "@/lib/server/accounts/sign-in-methods";
import { ifGuest } from "@/lib/server/accounts/viewer";
import { deleteAccount } from "@/lib/server/top/deletion";
import { action } from "@/lib/web/action";
import { signBrowserOut } from "@/lib/web/auth";
import { once } from "@/lib/web/once";
import { currentPasskeySite, withPasskeys } from "@/lib/web/passkey-action";
import { beginTrip } from "@/lib/web/provider";

export const changePasswordAction = once(action(changePasswordInput, changePassword));

export const beginAddingPasskeyAction = action(confirmationInput, withPasskeys("make", beginAddingPasskey));

export const addPasskeyAction = once(action(newPasskeyInput, withPasskeys("make", addPasskey)));

export const removePasskeyAction = action(z.object({ id: passkeyIdInput }), async (viewer, { id }) =>
  removePasskey(viewer, await currentPasskeySite(), id),
);

export const beginPasskeyConfirmationAction = action(z.object({}), withPasskeys("use", beginPasskeyConfirmation));

export const confirmWithPasskeyAction = action(signatureInput, withPasskeys("use", confirmWithPasskey));

export const connectProviderAction = action(confirmationInput, async (viewer, { password }) => {
  const confirmed = await confirmIdentity(viewer, password);
  return confirmed.ok ? beginTrip(viewer, { intent: "connect", next: "/settings#provider" }) : confirmed;
});

export const disconnectProviderAction = action(z.object({}), async (viewer) =>
  disconnectProvider(viewer, await currentPasskeySite()),
);

export const confirmWithProviderAction = action(
  providerTripInput,
  async (viewer, { next }) => ifGuest(viewer) ?? beginTrip(viewer, { intent: "confirm", next }),
);

export const makeRecoveryCodeAction = once(action(confirmationInput, makeRecoveryCode));

export const createTokenAction = once(action(z.object({ label: lineOfText("name", 40) }), createApiToken));

export const endSessionAction = action(z.object({ id: z.uuid() }), (viewer, { id }) => endSession(viewer, id));

export const endOtherSessionsAction = action(z.object({}), endOtherSessions);

export const deleteAccountAction = once(
  action(confirmationInput, async (viewer, input) => {
    const deleted = await deleteAccount(viewer, input);
    return deleted.ok ? signBrowserOut(null) : deleted;
  }),
);
