import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { turnAway } from "@/app/(accounts)/back/turn-away";
import { DeviceOffer } from "@/components/accounts/device-offer";
import { boardChoices } from "@/lib/server/boards/find";
import { deckChoices } from "@/lib/server/decks/find";
import { suggestInvitees } from "@/lib/server/friends/list";
import { readLinks } from "@/lib/server/games/links";
import { readGame } from "@/lib/server/games/read";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { Lobby } from "./lobby";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("lobby"))("title") };
}

export default async function LobbyPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  const viewer = (await currentViewer()) ?? turnAway(null, `/games/${id}/lobby`);
  const game = await readGame({ viewer }, id);
  if (!game.ok) turnAway(viewer, `/games/${id}/lobby`);
  if (game.value.startedAt) redirect(`/games/${id}`);
  const [known, links, boards, decks] = await Promise.all([
    suggestInvitees(viewer),
    readLinks(viewer, { gameId: id }),
    boardChoices(viewer, await currentLanguage()),
    deckChoices(viewer),
  ]);
  const linkToken = links.ok ? links.value.invite : null;
  return (
    <>
      {viewer.username === null && game.value.host?.userId !== viewer.id && <DeviceOffer className="mb-4" />}
      <Lobby key={id} rendered={game.value} viewerId={viewer.id} {...{ known, linkToken, boards, decks }} />
    </>
  );
}
