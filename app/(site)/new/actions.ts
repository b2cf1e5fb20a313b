"use server";

import { newGameInput } from "@/lib/contracts/game-inputs";
import { createGame } from "@/lib/server/games/create";
import { action } from "@/lib/web/action";

export const createGameAction = action(newGameInput, createGame);
