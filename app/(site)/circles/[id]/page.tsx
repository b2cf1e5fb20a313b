import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { turnAway } from "@/app/(accounts)/back/turn-away";
import { DeviceOffer } from "@/components/accounts/device-offer";
import { circleLimits } from "@/lib/contracts/groups";
import { boardChoices } from "@/lib/server/boards/find";
import { readChat } from "@/lib/server/chat/messages";
import { readCircle } from "@/lib/server/circles/read";
import { deckChoices } from "@/lib/server/decks/find";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { Clubhouse } from "./clubhouse";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("circles"))("title") };
}

export default async function CirclePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id: circleId } = await params;
  const viewer = (await currentViewer()) ?? turnAway(null, `/circles/${circleId}`);
  const [circle, chat] = await Promise.all([
    readCircle(viewer, { circleId, seasons: circleLimits.seasonsPerPage }),
    readChat(viewer, { circleId }),
  ]);
  if (!circle.ok || !chat.ok) turnAway(viewer, `/circles/${circleId}`);
  const choices =
    circle.value.ownerId === viewer.id
      ? { boards: await boardChoices(viewer, await currentLanguage()), decks: await deckChoices(viewer) }
      : undefined;
  return (
    <>
      {viewer.username === null && <DeviceOffer lasting className="mb-4" />}
      <Clubhouse
        key={circleId}
        rendered={circle.value}
        chat={chat.value}
        viewer={{ id: viewer.id, isGuest: viewer.username === null }}
        choices={choices}
      />
    </>
  );
}
