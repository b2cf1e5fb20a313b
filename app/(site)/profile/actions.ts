"use server";

import { profileInput } from "@/lib/contracts/accounts";
import { changeProfile } from "@/lib/server/top/profile";
import { action } from "@/lib/web/action";

export const changeProfileAction = action(profileInput, changeProfile);
