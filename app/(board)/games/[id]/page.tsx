import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { Notices } from "@/app/(accounts)/back/notices";
import { turnAway } from "@/app/(accounts)/back/turn-away";
import * as lobby from "@/app/(site)/games/[id]/lobby/actions";
import { subscribeDeviceAction } from "@/app/(site)/settings/notifications/actions";
import type { GameActions } from "@/components/game/game-actions";
import { readOpening } from "@/lib/server/games/moves";
import { readSeenSeq } from "@/lib/server/games/seen";
import { readNotices } from "@/lib/server/top/notices";
import { currentViewer } from "@/lib/web/viewer";
import * as own from "./actions";
import { ComposedScreen } from "./composed-screen";

// The screen sets the title itself, since it changes with the turn.
export const metadata: Metadata = { title: null };

const actions: GameActions = {
  ...own,
  subscribe: subscribeDeviceAction,
  joinRematch: lobby.joinGameAction,
  remove: lobby.removePlayerAction,
  rename: lobby.renamePlayerAction,
  answerClaim: lobby.answerClaimAction,
  links: lobby.readLinksAction,
  switchLink: lobby.setLinkAction,
  end: lobby.cancelGameAction,
  keepTime: lobby.setTimekeepingAction,
};

export default async function GamePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  const viewer = (await currentViewer()) ?? turnAway(null, `/games/${id}`);
  const [opening, seenSeq, notices] = await Promise.all([
    readOpening({ viewer }, id),
    readSeenSeq(viewer, id),
    readNotices(viewer),
  ]);
  if (!opening.ok) turnAway(viewer, `/games/${id}`);
  if (opening.value.game.status === "lobby") redirect(`/games/${id}/lobby`);
  const actor = { userId: viewer.id, isGuest: viewer.username === null, actions };
  return (
    <>
      <ComposedScreen key={id} {...opening.value} seenSeq={seenSeq} actor={actor} />
      <Notices
        rendered={notices}
        className="fixed inset-x-3 top-3 z-40 max-h-[calc(100dvh-1.5rem)] overflow-y-auto shadow-lifted"
      />
    </>
  );
}
