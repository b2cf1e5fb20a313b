import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { Fragment, type ReactElement } from "react";
import { GameScreen } from "@/components/game/game-screen";
import { gameIdOfLink, readWholeGame } from "@/lib/server/games/read";
import { FollowRematch } from "./follow-rematch";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("game.tab"))("watching"), robots: { index: false } };
}

export default async function WatchPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactElement> {
  const { token } = await params;
  const gameId = (await gameIdOfLink(token, "watch")) ?? notFound();
  const whole = await readWholeGame({ viewer: null, watch: token }, gameId);
  if (!whole.ok) notFound();
  return (
    <Fragment key={gameId}>
      <GameScreen {...whole.value} seenSeq={whole.value.game.lastSeq} watch={token} />
      <FollowRematch rendered={whole.value.game} watch={token} />
    </Fragment>
  );
}
