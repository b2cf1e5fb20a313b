import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { GameScreen } from "@/components/game/game-screen";
import { gameIdOfLink, readWholeGame } from "@/lib/server/games/read";

export const metadata: Metadata = { title: "Watching", robots: { index: false } };

export default async function WatchPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactElement> {
  const { token } = await params;
  const gameId = (await gameIdOfLink(token, "watch")) ?? notFound();
  const whole = await readWholeGame({ viewer: null, watch: token }, gameId);
  if (!whole.ok) notFound();
  return <GameScreen key={token} {...whole.value} seenSeq={whole.value.game.lastSeq} watch={token} />;
}
