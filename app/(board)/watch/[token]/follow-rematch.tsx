"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { useGame } from "@/lib/client/game-query";
import type { Game } from "@/lib/contracts/game";

type Props = { rendered: Game; watch: string; viewerId: string | undefined };

/**
 * A watch link leads to a rematch once that starts, so the page then asks for its game again.
 * A latecomer who is invited to the rematch goes to its lobby.
 */
export function FollowRematch({ rendered, watch, viewerId }: Props): null {
  const router = useRouter();
  const { rematch, seats } = useGame(rendered, watch).game;
  const started = rematch?.started;
  const isNew = viewerId !== undefined && !seats.some(({ userId }) => userId === viewerId);
  const invitedTo = isNew && rematch?.invited.includes(viewerId) ? rematch.gameId : null;
  useEffect(() => {
    if (invitedTo) router.replace(`/games/${invitedTo}/lobby`);
    else if (started) router.refresh();
  }, [started, invitedTo, router]);
  return null;
}
