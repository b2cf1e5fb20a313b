import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { WholeReplay } from "@/components/replays/whole-replay";
import { previewSize } from "@/lib/contracts/preview";
import { translatorFor } from "@/lib/server/i18n/translator";
import { runtime } from "@/lib/server/platform/runtime";
import { currentLanguage } from "@/lib/web/request-language";
import { sharedGame } from "./shared-game";

type Props = { params: Promise<{ token: string }> };

const MOST_NAMED = 4;

/** A preview needs a full address. Without APP_URL, the one by which the chat app reached this page will do. */
async function origin(): Promise<string> {
  const { settings, appUrl } = runtime();
  const request = await headers();
  const inUse = `${request.get("x-forwarded-proto") === "https" ? "https" : "http"}://${request.get("host")}`;
  return settings.APP_URL || !URL.canParse(inUse) ? appUrl : inUse;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { token } = await params;
  const game = (await sharedGame(token))?.game;
  const t = translatorFor(await currentLanguage());
  if (!game) return { title: t("replay.title") };
  const names = game.seats.map(({ name }) => name);
  const players = names.length > MOST_NAMED ? t("common.players", { count: names.length }) : names;
  const description = t("replay.description", { players });
  const url = new URL(`/replays/${token}/preview.png`, await origin());
  const images = { url, ...previewSize, alt: t("replay.pictureAlt") };
  return { title: t("replay.title"), description, robots: { index: false }, openGraph: { description, images } };
}

export default async function SharedReplayPage({ params }: Props): Promise<ReactElement> {
  const { token } = await params;
  const replay = (await sharedGame(token)) ?? notFound();
  return <WholeReplay {...replay} token={token} visitor />;
}
