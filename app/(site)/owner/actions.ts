"use server";

import { accountInput, closeReportInput, signUpModeInput, suspendInput, testMailInput } from "@/lib/contracts/owner";
import { sendTestMail } from "@/lib/server/owner/deliveries";
import { deletePerson, makeResetLink, setSuspended } from "@/lib/server/owner/people";
import { closeReport, takeDownMessage } from "@/lib/server/owner/reports";
import { setSignUpMode } from "@/lib/server/owner/sign-up-mode";
import { action } from "@/lib/web/action";

export const makeResetLinkAction = action(accountInput, makeResetLink);
export const setSuspendedAction = action(suspendInput, setSuspended);
export const deletePersonAction = action(accountInput, deletePerson);
export const setSignUpModeAction = action(signUpModeInput, setSignUpMode);
export const closeReportAction = action(closeReportInput, closeReport);
export const takeDownMessageAction = action(closeReportInput, takeDownMessage);
export const sendTestMailAction = action(testMailInput, sendTestMail);
