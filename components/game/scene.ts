import { createContext, use } from "react";
import type { Playback } from "@/components/board/motion/use-playback";
import type { Game, Move, Seat } from "@/lib/contracts/game";
import type { Actor, Device } from "./game-actions";
import type { Standing } from "./players/standings";
import type { Situation } from "./situation";

/** All that the parts of the game screen share. */
export type Scene = {
  /** The latest from the server, so it can be ahead of the board. `playback`, `situation` and `standings` never are. */
  game: Game;
  playback: Playback<Seat, Move>;
  situation: Situation;
  standings: Standing[];
  actor: Actor | undefined;
  device: Device | undefined;
  isHost: boolean;
  /** The seats that this device rolls for. */
  mySeats: number[];
  /** The seat to call "You". On a shared device everyone goes by name. */
  you: number | undefined;
};

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = use(SceneContext);
  if (!scene) throw new Error("This belongs inside a GameScreen");
  return scene;
}

export function replayPathOf({ game, device }: Pick<Scene, "game" | "device">): string {
  return device ? `#${game.id}/replay` : `/games/${game.id}/replay`;
}

/** A class's games all belong to lessons. */
export function circleOf({ groupId, lesson }: Game): string | null {
  return lesson ? null : groupId;
}

/** For the parts that watchers never see. */
export function useActor(): Actor {
  const { actor } = useScene();
  if (!actor) throw new Error("This is only for a game's members");
  return actor;
}
