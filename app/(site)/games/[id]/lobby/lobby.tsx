"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactElement, useEffect } from "react";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import type { Invitee } from "@/components/invitations/invitees";
import { SeatClaims } from "@/components/invitations/seat-claims";
import { RuleList } from "@/components/rules/rule-list";
import { Card } from "@/components/ui/card";
import { useGame } from "@/lib/client/game-query";
import { takeUpdate } from "@/lib/client/updates";
import type { Game } from "@/lib/contracts/game";
import { answerClaimAction } from "./actions";
import { AddPlayers } from "./add-players";
import { ClosedLobby } from "./closed-lobby";
import { LobbyContext, type LobbyState } from "./lobby-context";
import { LobbyFooter } from "./lobby-footer";
import { NextStep } from "./next-step";
import { Roster } from "./roster";
import { useLooking } from "./use-looking";

type Props = { rendered: Game; viewerId: string; known: Invitee[] };

export function Lobby({ rendered, viewerId, known }: Props): ReactElement {
  const router = useRouter();
  const client = useQueryClient();
  const { game, lost } = useGame(rendered);
  const { id, startedAt } = game;
  useLooking(game);

  useEffect(() => {
    if (startedAt) router.replace(`/games/${id}`);
  }, [router, id, startedAt]);

  if (lost || game.status === "cancelled") return <ClosedLobby reason={lost ?? "cancelled"} gameId={id} />;

  const lobby: LobbyState = {
    game,
    viewerId,
    isHost: game.host?.userId === viewerId,
    isInvited: game.invited.some(({ userId }) => userId === viewerId),
    show: async (answer) => {
      const result = await answer;
      if (result.ok) takeUpdate(client, result.value);
      return result;
    },
  };
  return (
    <LobbyContext value={lobby}>
      <NextStep />
      <div className="grid items-start gap-5 md:grid-cols-[1fr_18rem]">
        <div className="flex min-w-0 flex-col gap-5">
          {lobby.isHost && <SeatClaims game={game} answer={(input) => lobby.show(answerClaimAction(input))} />}
          <Roster />
          {!lobby.isInvited && <AddPlayers known={known} />}
        </div>
        <Card title="How to play">
          <BoardThumbnail board={game.board} className="mx-auto mb-4 max-h-56 w-full" />
          <RuleList rules={game.rules} turnLimit={game.turnLimit} />
        </Card>
      </div>
      {!lobby.isInvited && <LobbyFooter />}
    </LobbyContext>
  );
}
