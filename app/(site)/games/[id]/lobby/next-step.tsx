import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { Names } from "@/components/game/names";
import { GameLinkButton } from "@/components/invitations/game-link-button";
import { PageHeading } from "@/components/ui/page-heading";
import { takeUpdate } from "@/lib/client/updates";
import { readLinksAction, setLinkAction } from "./actions";
import { JoinOrDecline } from "./join-or-decline";
import { type LobbyState, useLobby } from "./lobby-context";
import { ProjectedRoster } from "./projected-roster";
import { StartButton } from "./start-button";

function titleOf({ game, isHost, isInvited }: LobbyState): ReactNode {
  if (game.rematchOf) return "Rematch!";
  if (isHost) return "Your game";
  if (!isInvited) return "You're in!";
  return (
    <>
      <bdi>{game.host?.name}</bdi> invited you
    </>
  );
}

function newsOf({ game, isHost, isInvited }: LobbyState): ReactNode {
  if (game.startedAt) return "Here we go!";
  if (isInvited) return "Will you play?";
  if (game.invited.length > 0) {
    return (
      <>
        Waiting for <Names of={game.invited} /> to join.{game.rematchOf && " Then it starts by itself."}
        {isHost && !game.rematchOf && " To start sooner, withdraw the invitation."}
      </>
    );
  }
  if (isHost) return game.seats.length > 1 ? "Everyone is here. Start when you are ready." : "Invite someone to play.";
  return (
    <>
      Waiting for <bdi>{game.host?.name}</bdi> to start the game.
    </>
  );
}

/** Says where things stand, and offers the one thing to do about it. */
export function NextStep(): ReactElement {
  const router = useRouter();
  const client = useQueryClient();
  const lobby = useLobby();
  const { game, isHost, isInvited } = lobby;
  const ready = game.invited.length === 0 && game.seats.length > 1;
  const startsByItself = game.rematchOf !== null && game.invited.length > 0;
  const actions = isInvited ? (
    <JoinOrDecline
      game={game}
      onJoined={(joined) => takeUpdate(client, { game: joined, moves: [] })}
      onDeclined={() => router.replace("/")}
    />
  ) : (
    <>
      <GameLinkButton
        kind="invite"
        gameId={game.id}
        isHost={isHost}
        read={readLinksAction}
        set={setLinkAction}
        variant={isHost && !ready && game.invited.length === 0 ? "accent" : "plain"}
        projected={<ProjectedRoster />}
      />
      {isHost && !startsByItself && <StartButton variant={ready ? "accent" : "plain"} />}
    </>
  );
  return (
    <PageHeading title={titleOf(lobby)} actions={actions}>
      <span role="status">{newsOf(lobby)}</span>
    </PageHeading>
  );
}
