"use server";

import { mailLinkInput } from "@/lib/contracts/notifications";
import { unsubscribe } from "@/lib/server/notifications/unsubscribe";
import { openAction } from "@/lib/web/action";

export const unsubscribeAction = openAction(mailLinkInput, (_viewer, input) => unsubscribe(input));
