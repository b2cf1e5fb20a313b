import { createContext, use } from "react";
import type { Game, GameUpdate } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";

export type LobbyState = {
  game: Game;
  viewerId: string;
  isHost: boolean;
  /** The viewer has yet to join or decline. */
  isInvited: boolean;
  /** Passes an action's answer on, and shows the game in it without waiting for the next poll. */
  show: (answer: Promise<Result<GameUpdate>>) => Promise<Result<GameUpdate>>;
};

export const LobbyContext = createContext<LobbyState | null>(null);

export function useLobby(): LobbyState {
  const lobby = use(LobbyContext);
  if (!lobby) throw new Error("useLobby is for components inside <Lobby>");
  return lobby;
}
