import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { GameScreen } from "@/components/game/game-screen";
import { readWholeGame } from "@/lib/server/games/read";
import { readSeenSeq } from "@/lib/server/games/seen";
import { requireViewer } from "@/lib/web/viewer";
import * as actions from "./actions";

export const metadata: Metadata = { title: "Game" };

export default async function GamePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  const viewer = await requireViewer(`/games/${id}`);
  const [whole, seenSeq] = await Promise.all([readWholeGame({ viewer }, id), readSeenSeq(viewer, id)]);
  if (!whole.ok) notFound();
  if (whole.value.game.status === "lobby") redirect(`/games/${id}/lobby`);
  const member = { userId: viewer.id, isGuest: viewer.username === null, actions: { ...actions } };
  return <GameScreen key={id} {...whole.value} seenSeq={seenSeq} member={member} />;
}
