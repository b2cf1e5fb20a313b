"use server";

import { claimSiteInput } from "@/lib/contracts/owner";
import { becomeOwner } from "@/lib/server/owner/ownership";
import { action } from "@/lib/web/action";

export const becomeOwnerAction = action(claimSiteInput, becomeOwner);
