"use server";

import { gameInput, switchInput } from "@/lib/contracts/game-inputs";
import { mapResult } from "@/lib/contracts/result";
import { readLinks, setLink } from "@/lib/server/games/links";
import { action } from "@/lib/web/action";

export const readReplayLink = action(gameInput, async (viewer, input) =>
  mapResult(await readLinks(viewer, input), ({ replay }) => replay),
);

export const setReplayLink = action(switchInput, async (viewer, input) =>
  mapResult(await setLink(viewer, { ...input, kind: "replay" }), ({ replay }) => replay),
);
