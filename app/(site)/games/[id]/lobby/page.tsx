import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { suggestInvitees } from "@/lib/server/friends/list";
import { readGame } from "@/lib/server/games/read";
import { requireViewer } from "@/lib/web/viewer";
import { Lobby } from "./lobby";

export const metadata: Metadata = { title: "Lobby" };

export default async function LobbyPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  const viewer = await requireViewer(`/games/${id}/lobby`);
  const game = await readGame({ viewer }, id);
  if (!game.ok) notFound();
  if (game.value.startedAt) redirect(`/games/${id}`);
  return <Lobby rendered={game.value} viewerId={viewer.id} known={await suggestInvitees(viewer)} />;
}
