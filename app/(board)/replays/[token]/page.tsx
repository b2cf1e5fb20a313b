import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { cache } from "react";
import { playersInPreview, previewMetadata } from "@/app/link-preview";
import { WholeReplay } from "@/components/replays/whole-replay";
import { type Replay, readReplay } from "@/lib/server/games/export";
import { gameIdOfLink, readGame } from "@/lib/server/games/read";
import { translatorFor } from "@/lib/server/i18n/translator";
import { currentLanguage } from "@/lib/web/request-language";

/** The game behind a public link, or null once the link is off. Read once per render. */
const sharedGame: (token: string) => Promise<Replay | null> = cache(async (token) => {
  const gameId = await gameIdOfLink(token, "replay");
  const file = gameId ? await readReplay({ viewer: null, watch: token }, gameId) : null;
  return file?.ok ? file.value : null;
});

type Props = { params: Promise<{ token: string }> };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { token } = await params;
  const gameId = await gameIdOfLink(token, "replay");
  const game = gameId ? await readGame({ viewer: null, watch: token }, gameId) : null;
  const t = translatorFor(await currentLanguage());
  if (!game?.ok) return { title: t("replay.title") };
  const description = t("replay.description", { players: playersInPreview(game.value, t) });
  return previewMetadata(`/replays/${token}`, t("join.previews.replay"), description);
}

export default async function SharedReplayPage({ params }: Props): Promise<ReactElement> {
  const { token } = await params;
  const replay = (await sharedGame(token)) ?? notFound();
  return <WholeReplay {...replay} token={token} visitor />;
}
