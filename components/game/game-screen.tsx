"use client";

import type { ReactElement } from "react";
import { GameView } from "./game-view";
import { onDemand } from "./on-demand";
import { type SceneProps, useLiveGame } from "./use-live-game";

const LostGame = onDemand(() => import("./lost-game").then((module) => module.LostGame));
const FollowTable = onDemand(() => import("./lesson/follow-table").then((module) => module.FollowTable));

export function GameScreen(props: SceneProps): ReactElement {
  const { scene, lost } = useLiveGame(props);
  const { game, actor, isHost } = scene;
  const isPupil = Boolean(game.lesson && actor && !isHost);
  return (
    <>
      {lost ? !isPupil && <LostGame reason={lost} gameId={game.id} watching={!actor} /> : <GameView scene={scene} />}
      {isPupil && <FollowTable gameId={game.id} />}
    </>
  );
}
