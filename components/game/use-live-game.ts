import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { gameQuery, type LiveGame, useGame } from "@/lib/client/game-query";
import { useLiveUpdates } from "@/lib/client/live-updates";
import { movesQuery } from "@/lib/client/moves-query";
import type { Game, Move } from "@/lib/contracts/game";
import type { Actor } from "./game-actions";
import type { Scene } from "./scene";
import { useSceneOf } from "./use-scene-of";

const MOVES_RETRY_MS = 1500;
const ONLOOKER_POLL_MS = 2000;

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

/** A game that the server keeps. */
export function useLiveGame(props: SceneProps): { scene: Scene; lost: LiveGame["lost"] } {
  const { actor, watch } = props;
  useLiveUpdates(watch);
  const { game, lost } = useGame(props.game, watch);
  // The stream tells only a game's own people of its moves, and not the rest of its circle.
  const onlooker = actor !== undefined && ![game.host, ...game.seats].some((one) => one?.userId === actor.userId);
  useQuery({ ...gameQuery(game.id, watch), enabled: onlooker && !game.endedAt, refetchInterval: ONLOOKER_POLL_MS });
  const moves = useMoves(game, props.moves, watch);
  const openedAtSeq = props.game.lastSeq;
  return {
    lost,
    scene: useSceneOf({ game, moves, seenSeq: Math.min(props.seenSeq, openedAtSeq), openedAtSeq, actor }),
  };
}
