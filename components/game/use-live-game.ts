import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { usePlayback } from "@/components/board/motion/use-playback";
import { useHydrated } from "@/components/ui/use-hydrated";
import { type LiveGame, useGame } from "@/lib/client/game-query";
import { useLiveUpdates } from "@/lib/client/live-updates";
import { movesQuery } from "@/lib/client/moves-query";
import type { Game, Move } from "@/lib/contracts/game";
import { useHelpers } from "./children/use-helpers";
import type { Actor } from "./game-actions";
import { standingsOf } from "./players/standings";
import type { Scene } from "./scene";
import { situationOf } from "./situation";
import { shownOnThisDevice } from "./use-mark-seen";
import { useMissedUntil } from "./use-missed-until";

const MOVES_RETRY_MS = 1500;

/** What the server rendered the page with. */
export type SceneProps = { game: Game; moves: Move[]; seenSeq: number; actor?: Actor; watch?: string };

/** Fetches moves whenever the game says that there are more, and keeps trying until they are here. */
function useMoves({ id, lastSeq }: Game, rendered: Move[], watch: string | undefined): Move[] {
  const { data = rendered, refetch } = useQuery({
    ...movesQuery(id, watch),
    initialData: rendered,
    refetchInterval: ({ state }) => ((state.data?.length ?? 0) < lastSeq ? MOVES_RETRY_MS : false),
  });
  const held = data.length;
  useEffect(() => {
    if (held < lastSeq) void refetch({ cancelRefetch: false });
  }, [held, lastSeq, refetch]);
  return useMemo(() => (data.length > lastSeq ? data.slice(0, lastSeq) : data), [data, lastSeq]);
}

export function useLiveGame(props: SceneProps): { scene: Scene; lost: LiveGame["lost"] } {
  const { actor, watch } = props;
  useLiveUpdates(watch);
  const { game, lost } = useGame(props.game, watch);
  const moves = useMoves(game, props.moves, watch);
  const mySeats = game.seats.flatMap(({ seat, userId }) => (actor && userId === actor.userId ? [seat] : []));
  const seenSeq = Math.min(props.seenSeq, props.game.lastSeq);
  const hydrated = useHydrated();
  const [startAfter] = useState(() => Math.max(seenSeq, hydrated ? shownOnThisDevice(game.id) : 0));
  const missedUntil = useMissedUntil(props.game.lastSeq, game.lastSeq);
  const { counting } = useHelpers(game.rules);
  const byHand = ({ seq, seat, auto }: Move): boolean =>
    counting.on && mySeats.includes(seat) && !auto && seq > missedUntil;
  const playback = usePlayback({ setup: game, seats: game.seats, moves, startAfter, mySeats, byHand });
  const { seek } = playback;
  // After a reload the first render has to match the server's, which can't know what this device has shown.
  useEffect(() => {
    const shown = shownOnThisDevice(game.id);
    if (shown > seenSeq) seek(shown);
  }, [game.id, seenSeq, seek]);
  const { shownSeq } = playback;
  const unshown = moves.slice(shownSeq);
  return {
    lost,
    scene: {
      game,
      playback,
      situation: situationOf(game, mySeats, { shownSeq, unshown, missedUntil }),
      standings: standingsOf(game, playback.seats, unshown, shownSeq < game.lastSeq),
      actor,
      isHost: actor !== undefined && game.host?.userId === actor.userId,
      mySeats,
      you: mySeats.length === 1 ? mySeats[0] : undefined,
    },
  };
}
