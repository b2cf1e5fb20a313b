import { useLayoutEffect, useState } from "react";
import { usePageVisible } from "@/components/board/motion/use-page-visible";
import { usePlayback } from "@/components/board/motion/use-playback";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Game, Move, Seat } from "@/lib/contracts/game";
import { useHelpers } from "./children/use-helpers";
import type { Actor, Device } from "./game-actions";
import { standingsOf } from "./players/standings";
import type { Scene } from "./scene";
import { situationOf } from "./situation";
import { shownOnThisDevice } from "./use-mark-seen";

/** The seq of the last move that was made before the page opened, or while its tab was hidden. */
function useMissedUntil(seqAtOpening: number, lastSeq: number): number {
  const [missedUntil, setMissedUntil] = useState(seqAtOpening);
  if (!usePageVisible() && missedUntil < lastSeq) setMissedUntil(lastSeq);
  return missedUntil;
}

/** The latest that a source has of a game, and how far the game had come and been watched when the page opened. */
type Source = { game: Game; moves: Move[]; seenSeq: number; openedAtSeq: number; actor?: Actor; device?: Device };

export function useSceneOf({ game, moves, seenSeq, openedAtSeq, actor, device }: Source): Scene {
  const isMine = ({ kind, userId }: Seat): boolean => (device ? kind !== "bot" : userId === actor?.userId);
  const mySeats = game.seats.filter(isMine).map(({ seat }) => seat);
  const hydrated = useHydrated();
  const [startAfter] = useState(() => Math.max(seenSeq, hydrated ? shownOnThisDevice(game.id) : 0));
  const missedUntil = useMissedUntil(openedAtSeq, game.lastSeq);
  const { counting } = useHelpers(game.rules);
  const byHand = ({ seq, seat, auto }: Move): boolean =>
    counting.on && mySeats.includes(seat) && !auto && seq > missedUntil;
  const playback = usePlayback({ setup: game, seats: game.seats, moves, startAfter, mySeats, byHand });
  const { seek } = playback;
  // After a reload the first render has to match the server's, which can't know what this device has shown.
  // A layout effect, to read that before `useMarkSeen` writes over it.
  useLayoutEffect(() => {
    const shown = shownOnThisDevice(game.id);
    if (shown > seenSeq) seek(shown);
  }, [game.id, seenSeq, seek]);
  const { shownSeq } = playback;
  const unshown = moves.slice(shownSeq);
  return {
    game,
    playback,
    situation: situationOf(game, mySeats, { shownSeq, unshown, missedUntil }),
    standings: standingsOf(game, playback.seats, unshown, shownSeq < game.lastSeq),
    actor,
    device,
    isHost: actor !== undefined && game.host?.userId === actor.userId,
    mySeats,
    you: mySeats.length === 1 ? mySeats[0] : undefined,
  };
}
