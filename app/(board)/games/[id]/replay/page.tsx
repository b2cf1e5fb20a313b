import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { parseMoveParam, pathToMove } from "@/components/replay/move-address";
import { ReplayScreen } from "@/components/replay/replay-screen";
import { exportGame } from "@/lib/server/games/export";
import { readLinks } from "@/lib/server/games/links";
import { requireViewer } from "@/lib/web/viewer";
import { readReplayLink, setReplayLink } from "./actions";

export const metadata: Metadata = { title: "Replay" };

type Props = { params: Promise<{ id: string }>; searchParams: Promise<{ move?: string | string[] }> };

export default async function ReplayPage({ params, searchParams }: Props): Promise<ReactElement> {
  const [{ id }, { move }] = await Promise.all([params, searchParams]);
  const viewer = await requireViewer(pathToMove(`/games/${id}/replay`, parseMoveParam(move, Number.MAX_SAFE_INTEGER)));
  const [file, links] = await Promise.all([exportGame({ viewer }, id), readLinks(viewer, { gameId: id })]);
  if (!file.ok || !links.ok) notFound();
  const game = file.value;
  if (game.status === "lobby") redirect(`/games/${id}/lobby`);
  return (
    <ReplayScreen
      game={game}
      startAt={parseMoveParam(move, game.moves.length)}
      token={links.value.replay}
      publicLink={game.status === "playing" ? undefined : { read: readReplayLink, set: setReplayLink }}
    />
  );
}
