import { useEffect } from "react";
import { seen } from "@/app/(board)/games/[id]/actions";
import { usePageVisible } from "@/components/board/motion/use-page-visible";
import { HEARTBEAT_MS } from "@/components/game/use-mark-seen";
import { callInBackground } from "@/lib/client/call-action";
import type { Game } from "@/lib/contracts/game";

/** Tells the server that the viewer is looking at the lobby, so that it sends them no alert about it. */
export function useLooking({ id, invited }: Game): void {
  const visible = usePageVisible();
  const allJoined = invited.length === 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: "everyone has joined" is an alert, to be marked as seen at once
  useEffect(() => {
    if (!visible) return;
    const mark = (): void => callInBackground(() => seen({ gameId: id, seq: 0 }));
    mark();
    const timer = setInterval(mark, HEARTBEAT_MS);
    return () => clearInterval(timer);
  }, [id, visible, allJoined]);
}
