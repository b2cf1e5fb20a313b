import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, Fragment, type ReactElement } from "react";
import { ComposedScreen } from "@/app/(board)/games/[id]/composed-screen";
import { playersInPreview, previewMetadata } from "@/app/link-preview";
import type { GameUpdate } from "@/lib/contracts/game";
import { readOpening } from "@/lib/server/games/moves";
import { gameIdToWatch } from "@/lib/server/games/read";
import { translatorFor } from "@/lib/server/i18n/translator";
import { currentLanguage } from "@/lib/web/request-language";
import { currentViewer } from "@/lib/web/viewer";
import { FollowRematch } from "./follow-rematch";

type Props = { params: Promise<{ token: string }> };

const watchedGame = cache(async (token: string): Promise<GameUpdate | null> => {
  const gameId = await gameIdToWatch(token);
  const opening = gameId ? await readOpening({ viewer: null, watch: token }, gameId) : null;
  return opening?.ok ? opening.value : null;
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { token } = await params;
  const game = (await watchedGame(token))?.game;
  const t = translatorFor(await currentLanguage());
  if (!game) return { title: t("game.tab.watching"), robots: { index: false } };
  const description = t("join.previews.players", { players: playersInPreview(game, t) });
  return previewMetadata(`/watch/${token}`, t("join.previews.watch"), description);
}

export default async function WatchPage({ params }: Props): Promise<ReactElement> {
  const { token } = await params;
  const opening = (await watchedGame(token)) ?? notFound();
  return (
    <Fragment key={opening.game.id}>
      <ComposedScreen {...opening} seenSeq={opening.game.lastSeq} watch={token} />
      <FollowRematch rendered={opening.game} watch={token} viewerId={(await currentViewer())?.id} />
    </Fragment>
  );
}
