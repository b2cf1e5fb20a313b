import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { boardChoices } from "@/lib/server/boards/find";
import { deckChoices } from "@/lib/server/decks/find";
import { suggestInvitees } from "@/lib/server/friends/list";
import { readLinks } from "@/lib/server/games/links";
import { readGame } from "@/lib/server/games/read";
import { currentLanguage } from "@/lib/web/request-language";
import { requireViewer } from "@/lib/web/viewer";
import { Lobby } from "./lobby";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("lobby"))("title") };
}

export default async function LobbyPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  const viewer = await requireViewer(`/games/${id}/lobby`);
  const game = await readGame({ viewer }, id);
  if (!game.ok) notFound();
  if (game.value.startedAt) redirect(`/games/${id}`);
  const [known, links, boards, decks] = await Promise.all([
    suggestInvitees(viewer),
    readLinks(viewer, { gameId: id }),
    boardChoices(viewer, await currentLanguage()),
    deckChoices(viewer),
  ]);
  const linkToken = links.ok ? links.value.invite : null;
  return <Lobby key={id} rendered={game.value} viewerId={viewer.id} {...{ known, linkToken, boards, decks }} />;
}
