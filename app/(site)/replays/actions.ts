"use server";

import { starInput } from "@/lib/contracts/replays";
import { starGame } from "@/lib/server/replays/replays";
import { action } from "@/lib/web/action";

export const starGameAction = action(starInput, starGame);
