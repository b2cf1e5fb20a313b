import { cache } from "react";
import { type Replay, readReplay } from "@/lib/server/games/export";
import { gameIdOfLink } from "@/lib/server/games/read";

/** The game behind a public link, or null once the link is off. Read once per render. */
export const sharedGame: (token: string) => Promise<Replay | null> = cache(async (token) => {
  const gameId = await gameIdOfLink(token, "replay");
  const file = gameId ? await readReplay({ viewer: null, watch: token }, gameId) : null;
  return file?.ok ? file.value : null;
});
