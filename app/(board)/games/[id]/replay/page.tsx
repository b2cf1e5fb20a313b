import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { parseMoveParam, pathToMove } from "@/components/replays/move-address";
import { WholeReplay } from "@/components/replays/whole-replay";
import { mayShare } from "@/lib/games/policy";
import { readReplay } from "@/lib/server/games/export";
import { readLinks } from "@/lib/server/games/links";
import { readGame } from "@/lib/server/games/read";
import { requireViewer } from "@/lib/web/viewer";
import { readReplayLink, setReplayLink } from "./actions";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("replay"))("title") };
}

type Props = { params: Promise<{ id: string }>; searchParams: Promise<{ move?: string | string[] }> };

export default async function ReplayPage({ params, searchParams }: Props): Promise<ReactElement> {
  const [{ id }, { move }] = await Promise.all([params, searchParams]);
  const end = Number.MAX_SAFE_INTEGER;
  const viewer = await requireViewer(pathToMove(`/games/${id}/replay`, parseMoveParam(move, end), end));
  const [seen, file, links] = await Promise.all([
    readGame({ viewer }, id),
    readReplay({ viewer }, id),
    readLinks(viewer, { gameId: id }),
  ]);
  if (!seen.ok || !file.ok || !links.ok) notFound();
  const { game, lastSeq } = file.value;
  if (game.status === "lobby") redirect(`/games/${id}/lobby`);
  const canShare = game.status !== "playing" && mayShare(seen.value, viewer.id);
  return (
    <WholeReplay
      game={game}
      lastSeq={lastSeq}
      token={links.value.replay}
      publicLink={canShare ? { read: readReplayLink, set: setReplayLink } : undefined}
    />
  );
}
