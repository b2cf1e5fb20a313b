import { useEffect, useEffectEvent } from "react";
import { usePageVisible } from "@/components/board/motion/use-page-visible";
import { callInBackground } from "@/lib/client/call-action";
import { readStored, writeStored } from "@/lib/client/stored";
import type { Scene } from "./scene";

export const HEARTBEAT_MS = 30_000;

const SHOWN_KEY = "shown-moves:v1";
const GAMES_REMEMBERED = 30;

function readShown(): [gameId: string, seq: number][] {
  const shown = readStored("localStorage", SHOWN_KEY);
  return Array.isArray(shown) ? shown : [];
}

/** The server hears only now and then how far the viewer has watched, and Back brings a page as it first was. */
export function shownOnThisDevice(gameId: string): number {
  return readShown().find(([id]) => id === gameId)?.[1] ?? 0;
}

/**
 * Tells the server that the viewer is still looking, which holds their alerts back, and how far they have watched, for
 * their other devices. That is every half minute, at the end and on looking away, and never for each move.
 */
export function useMarkSeen({ game, playback, actor }: Scene): void {
  const { shownSeq } = playback;
  const visible = usePageVisible();
  const watchedToTheEnd = game.endedAt !== null && shownSeq === game.lastSeq;
  const mark = useEffectEvent((): void => {
    if (actor) callInBackground(() => actor.actions.seen({ gameId: game.id, seq: shownSeq }));
  });

  useEffect(() => {
    const others = readShown().filter(([id]) => id !== game.id);
    writeStored("localStorage", SHOWN_KEY, [[game.id, shownSeq], ...others].slice(0, GAMES_REMEMBERED));
  }, [game.id, shownSeq]);

  useEffect(() => {
    if (!visible) return;
    mark();
    if (watchedToTheEnd) return;
    const timer = setInterval(mark, HEARTBEAT_MS);
    return () => {
      clearInterval(timer);
      if (document.hidden) mark();
    };
  }, [visible, watchedToTheEnd]);
}
