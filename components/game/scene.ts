import { type ComponentType, createContext, type ReactElement, use } from "react";
import type { Playback } from "@/components/board/motion/use-playback";
import type { Game, Move, Seat } from "@/lib/contracts/game";
import type { Question } from "@/lib/contracts/questions";
import type { Actor, Device } from "./game-actions";
import type { Standing } from "./players/standings";
import type { Situation } from "./situation";

/** What the page adds for a game's origin. The screen itself knows no circle and no lesson. */
export type Additions = {
  /** In place of the game's name. */
  title?: string;
  /** Where the Home button leads, if not to the site's. */
  home?: string;
  /** In place of the Home button. */
  back?: { href: string; label: string };
  /** In the top bar, after the title. */
  tools?: ReactElement;
  /** At the end of the menu. */
  menu?: ReactElement;
  /** What a player or the host can do once the game is over. */
  steps?: ReactElement;
  /** What a player who isn't the host reads while the game is paused. */
  whilePaused?: string;
  /** In place of the card on which a player answers. */
  Question?: ComponentType<{ seat: Seat; question: Question }>;
};

/** All that the parts of the game screen share. */
export type Scene = {
  /** The latest from the server, so it can be ahead of the board. `playback`, `situation` and `standings` never are. */
  game: Game;
  playback: Playback<Seat, Move>;
  situation: Situation;
  standings: Standing[];
  actor: Actor | undefined;
  device: Device | undefined;
  additions?: Additions;
  isHost: boolean;
  /** The seats that this device rolls for. */
  mySeats: number[];
  /** The seat to call "You". On a shared device everyone goes by name. */
  you: number | undefined;
};

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = use(SceneContext);
  if (!scene) throw new Error("This belongs inside a GameView");
  return scene;
}

export function replayPathOf({ game, device }: Pick<Scene, "game" | "device">): string {
  return device ? `#${game.id}/replay` : `/games/${game.id}/replay`;
}

/** For the parts that watchers never see. */
export function useActor(): Actor {
  const { actor } = useScene();
  if (!actor) throw new Error("This is only for a game's members");
  return actor;
}
