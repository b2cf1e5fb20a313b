"use server";

import { newGameInput } from "@/lib/contracts/game-inputs";
import { createGame } from "@/lib/server/games/create";
import { action } from "@/lib/web/action";
import { once } from "@/lib/web/once";

export const createGameAction = once(action(newGameInput, createGame));
