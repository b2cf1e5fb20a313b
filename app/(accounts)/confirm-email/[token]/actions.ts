"use server";

import { mailLinkInput } from "@/lib/contracts/notifications";
import { confirmEmail } from "@/lib/server/notifications/email-address";
import { openAction } from "@/lib/web/action";

export const confirmEmailAction = openAction(mailLinkInput, (_viewer, input) => confirmEmail(input));
