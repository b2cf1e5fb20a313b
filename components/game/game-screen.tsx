"use client";

import type { ReactElement } from "react";
import { GameView } from "./game-view";
import { onDemand } from "./on-demand";
import { type SceneProps, useLiveGame } from "./use-live-game";

const LostGame = onDemand(() => import("./lost-game").then((module) => module.LostGame));

export function GameScreen(props: SceneProps): ReactElement {
  const { scene, lost } = useLiveGame(props);
  return lost ? <LostGame reason={lost} gameId={scene.game.id} watching={!scene.actor} /> : <GameView scene={scene} />;
}
