import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { JoinOrDecline } from "@/app/(site)/games/[id]/lobby/join-or-decline";
import { gamesKey } from "@/lib/client/games-query";
import { refresh } from "@/lib/client/refresh";
import type { Game } from "@/lib/contracts/game";

export function InvitationAnswer({ game }: { game: Game }): ReactElement {
  const router = useRouter();
  const client = useQueryClient();
  return (
    <JoinOrDecline
      game={game}
      onJoined={({ id, startedAt }) => router.push(startedAt ? `/games/${id}` : `/games/${id}/lobby`)}
      onDeclined={() => refresh(client, gamesKey)}
    />
  );
}
