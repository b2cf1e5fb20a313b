import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { parseMoveParam, pathToMove } from "@/components/replay/move-address";
import { WholeReplay } from "@/components/replay/whole-replay";
import { readReplay } from "@/lib/server/games/export";
import { readLinks } from "@/lib/server/games/links";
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
  const [file, links] = await Promise.all([readReplay({ viewer }, id), readLinks(viewer, { gameId: id })]);
  if (!file.ok || !links.ok) notFound();
  const { game, lastSeq } = file.value;
  if (game.status === "lobby") redirect(`/games/${id}/lobby`);
  return (
    <WholeReplay
      game={game}
      lastSeq={lastSeq}
      token={links.value.replay}
      publicLink={game.status === "playing" ? undefined : { read: readReplayLink, set: setReplayLink }}
    />
  );
}
