"use server";

import { switchInput } from "@/lib/contracts/game-inputs";
import { mapResult } from "@/lib/contracts/result";
import { setLink } from "@/lib/server/games/links";
import { action } from "@/lib/web/action";

export const setReplayLink = action(switchInput, async (viewer, input) =>
  mapResult(await setLink(viewer, { ...input, kind: "replay" }), ({ replay }) => ({ token: replay })),
);
