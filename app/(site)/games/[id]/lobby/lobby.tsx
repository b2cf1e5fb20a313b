"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { DoorClosed } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { seen } from "@/app/(board)/games/[id]/actions";
import type { BoardChoices } from "@/app/(site)/new/settings";
import { subscribeDeviceAction } from "@/app/(site)/settings/notifications/actions";
import { usePageVisible } from "@/components/board/motion/use-page-visible";
import { AlertsOffer } from "@/components/game/alerts-offer";
import { isSlow } from "@/components/game/pace";
import { HEARTBEAT_MS } from "@/components/game/use-mark-seen";
import type { Invitee } from "@/components/invitations/invitees";
import { SeatClaims } from "@/components/invitations/seat-claims";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { callInBackground } from "@/lib/client/call-action";
import { gameQuery, useGame } from "@/lib/client/game-query";
import { takeUpdate } from "@/lib/client/updates";
import type { Game } from "@/lib/contracts/game";
import { withReturnPath } from "@/lib/contracts/return-path";
import type { DeckSummary } from "@/lib/decks/deck";
import { policyOf } from "@/lib/games/policy";
import { answerClaimAction } from "./actions";
import { AddPlayers } from "./add-players";
import { HowToPlay } from "./how-to-play";
import { LobbyContext, type LobbyState } from "./lobby-context";
import { LobbyFooter } from "./lobby-footer";
import { LobbyHeading, NextStep } from "./next-step";
import { Roster } from "./roster";
import { WayIn } from "./way-in";

/** Tells the server that the viewer is looking at the lobby, so that it sends them no alert about it. */
function useLooking({ id, invited }: Game): void {
  const visible = usePageVisible();
  const allJoined = invited.length === 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: "everyone has joined" is an alert, to be marked as seen at once
  useEffect(() => {
    if (!visible) return;
    const mark = (): void => callInBackground(() => seen({ gameId: id, seq: 0 }));
    mark();
    const timer = setInterval(mark, HEARTBEAT_MS);
    return () => clearInterval(timer);
  }, [id, visible, allJoined]);
}

type ClosedLobbyProps = { reason: "cancelled" | "declined" | "gone" | "signed-out"; gameId: string };

function ClosedLobby({ reason, gameId }: ClosedLobbyProps): ReactElement {
  const t = useTranslations("lobby.closed");
  const signedOut = reason === "signed-out";
  return (
    <div role="status">
      <EmptyState
        heading="h1"
        icon={<DoorClosed />}
        title={t(`reasons.${reason}.title`)}
        action={
          <ButtonLink variant="accent" href={signedOut ? withReturnPath("/back", `/games/${gameId}/lobby`) : "/"}>
            {signedOut ? t("signIn") : t("back")}
          </ButtonLink>
        }
      >
        {t(`reasons.${reason}.words`)}
      </EmptyState>
    </div>
  );
}

type Props = {
  rendered: Game;
  viewerId: string;
  known: Invitee[];
  linkToken: string | null;
  boards: BoardChoices;
  decks: DeckSummary[];
};

/** A rematch is withdrawn when its players make a circle. The game before it then leads to their next one. */
function useReturnIfReplaced({ status, rematchOf }: Game): void {
  const router = useRouter();
  const enabled = status === "cancelled" && rematchOf !== null;
  const { data: before } = useQuery({ ...gameQuery(rematchOf ?? "", undefined), enabled });
  const replaced = enabled && before !== undefined && policyOf(before.origin).next !== "rematch";
  useEffect(() => {
    if (replaced) router.replace(`/games/${rematchOf}`);
  }, [router, replaced, rematchOf]);
}

export function Lobby({ rendered, viewerId, known, linkToken, boards, decks }: Props): ReactElement {
  const router = useRouter();
  const client = useQueryClient();
  const { game, lost } = useGame(rendered);
  const { id, startedAt } = game;
  useLooking(game);
  useReturnIfReplaced(game);

  useEffect(() => {
    if (startedAt) router.replace(`/games/${id}`);
  }, [router, id, startedAt]);

  // The router keeps as much of the form's scrolling as it can, which hides the top of this page.
  useEffect(() => void window.scrollTo(0, 0), []);

  if (lost) return <ClosedLobby reason={lost} gameId={id} />;
  if (game.status === "cancelled") {
    const lapsed = game.rematchOf !== null && game.seats.length + game.invited.length < 2;
    return <ClosedLobby reason={lapsed ? "declined" : "cancelled"} gameId={id} />;
  }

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
  const takesPart = lobby.isHost || !lobby.isInvited;
  // The way in leads for whoever is gathering the players. A rematch has them already.
  const gathering = lobby.isHost && !game.rematchOf;
  return (
    <LobbyContext value={lobby}>
      <div className="grid grid-cols-[minmax(0,1fr)] items-center gap-5 md:grid-cols-[minmax(0,1fr)_auto]">
        <LobbyHeading />
        <NextStep />
        <div className="col-span-full grid grid-cols-[minmax(0,1fr)] gap-5">
          {lobby.isHost && <SeatClaims game={game} answer={(input) => lobby.show(answerClaimAction(input))} />}
          {takesPart && isSlow(game, 0) && <AlertsOffer gameId={id} subscribe={subscribeDeviceAction} />}
          <div className="flex gap-5 max-md:flex-col md:items-start">
            <div className="grid min-w-0 grow grid-cols-[minmax(0,1fr)] gap-5 max-md:contents">
              <Roster />
              {takesPart && <AddPlayers known={known} />}
            </div>
            {takesPart && (
              <WayIn linkToken={linkToken} className={`shrink-0 md:w-80 lg:w-96 ${gathering ? "-order-1" : ""}`} />
            )}
          </div>
          <HowToPlay boards={boards} decks={decks} />
          {takesPart && <LobbyFooter />}
        </div>
      </div>
    </LobbyContext>
  );
}
