"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { useGame } from "@/lib/client/game-query";
import type { Game } from "@/lib/contracts/game";

/** A watch link leads to a rematch once that starts, so the page then asks for its game again. */
export function FollowRematch({ rendered, watch }: { rendered: Game; watch: string }): null {
  const router = useRouter();
  const started = useGame(rendered, watch).game.rematch?.started;
  useEffect(() => {
    if (started) router.refresh();
  }, [started, router]);
  return null;
}
