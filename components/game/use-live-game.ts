import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { usePlayback } from "@/components/board/motion/use-playback";
import { type LiveGame, useGame } from "@/lib/client/game-query";
import { useLiveUpdates } from "@/lib/client/live-updates";
import { movesQuery } from "@/lib/client/moves-query";
import type { Game, Move } from "@/lib/contracts/game";
import type { Actor } from "./game-actions";
import { standingsOf } from "./players/standings";
import type { Scene } from "./scene";
import { situationOf } from "./situation";
import { useMissedUntil } from "./use-missed-until";

const MOVES_RETRY_MS = 1500;

/** The Back button brings a page back as the server first rendered it, and must not play its moves again. */
const shownInThisTab = new Map<string, number>();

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
  const startAfter = Math.max(Math.min(props.seenSeq, props.game.lastSeq), shownInThisTab.get(game.id) ?? 0);
  const playback = usePlayback({ setup: game, seats: game.seats, moves, startAfter, mySeats });
  const missedUntil = useMissedUntil(props.game.lastSeq, game.lastSeq);
  const { shownSeq } = playback;
  useEffect(() => void shownInThisTab.set(game.id, shownSeq), [game.id, shownSeq]);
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
