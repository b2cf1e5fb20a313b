import type { ReactElement } from "react";
import { GameLinkButton } from "@/components/invitations/game-link-button";
import { useActor, useScene } from "../scene";

export function GameLinks(): ReactElement {
  const { game, isHost } = useScene();
  const { actions } = useActor();
  const link = { gameId: game.id, isHost: isHost || !game.host, read: actions.links, set: actions.switchLink };
  return (
    <div className="grid gap-3">
      <p>Anyone can follow the game live, or put it on a big screen.</p>
      <GameLinkButton kind="watch" {...link} />
      <p className="pt-2">A guest who got signed out opens the invite link again to ask for their seat back.</p>
      <GameLinkButton kind="invite" {...link} />
    </div>
  );
}
