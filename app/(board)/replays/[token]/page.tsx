import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { getFormatter, getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { previewSize } from "@/components/replay/replay-preview";
import { WholeReplay } from "@/components/replay/whole-replay";
import { isolate } from "@/lib/i18n/text";
import { runtime } from "@/lib/server/platform/runtime";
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
  const [t, common, format] = await Promise.all([getTranslations("replay"), getTranslations("common"), getFormatter()]);
  if (!game) return { title: t("title") };
  const names = game.seats.map(({ name }) => isolate(name));
  const players = names.length > MOST_NAMED ? common("players", { count: names.length }) : format.list(names);
  const description = t("description", { players });
  const url = new URL(`/replays/${token}/preview.png`, await origin());
  const images = { url, ...previewSize, alt: t("pictureAlt") };
  return { title: t("title"), description, robots: { index: false }, openGraph: { description, images } };
}

export default async function SharedReplayPage({ params }: Props): Promise<ReactElement> {
  const { token } = await params;
  const replay = (await sharedGame(token)) ?? notFound();
  return <WholeReplay {...replay} token={token} visitor />;
}
