import { useEffect, useEffectEvent } from "react";
import { usePageVisible } from "@/components/board/motion/use-page-visible";
import { callInBackground } from "@/lib/client/call-action";
import type { Scene } from "./scene";

export const HEARTBEAT_MS = 30_000;
const SETTLE_MS = 400;

/** Tells the server how far the viewer has watched, and that they are still looking, which holds their alerts back. */
export function useMarkSeen({ game, playback, actor }: Scene): void {
  const visible = usePageVisible();
  const mark = useEffectEvent((): void => {
    if (actor) callInBackground(() => actor.actions.seen({ gameId: game.id, seq: playback.shownSeq }));
  });

  useEffect(() => {
    if (!visible) return;
    mark();
    const timer = setInterval(mark, HEARTBEAT_MS);
    return () => clearInterval(timer);
  }, [visible]);

  // Once the board comes to rest, rather than after each move of a queue.
  const restingAt = visible && !playback.busy ? playback.shownSeq : 0;
  useEffect(() => {
    if (restingAt === 0) return;
    const timer = setTimeout(mark, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [restingAt]);
}
