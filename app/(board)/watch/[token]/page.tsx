import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { Fragment, type ReactElement } from "react";
import { ComposedScreen } from "@/app/(board)/games/[id]/composed-screen";
import { readOpening } from "@/lib/server/games/moves";
import { gameIdOfLink } from "@/lib/server/games/read";
import { FollowRematch } from "./follow-rematch";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("game.tab"))("watching"), robots: { index: false } };
}

export default async function WatchPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactElement> {
  const { token } = await params;
  const gameId = (await gameIdOfLink(token, "watch")) ?? notFound();
  const opening = await readOpening({ viewer: null, watch: token }, gameId);
  if (!opening.ok) notFound();
  return (
    <Fragment key={gameId}>
      <ComposedScreen {...opening.value} seenSeq={opening.value.game.lastSeq} watch={token} />
      <FollowRematch rendered={opening.value.game} watch={token} />
    </Fragment>
  );
}
