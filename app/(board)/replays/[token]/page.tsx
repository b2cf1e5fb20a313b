import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { countOf } from "@/components/board/words/describe-board";
import { parseMoveParam } from "@/components/replay/move-address";
import { previewSize } from "@/components/replay/replay-preview";
import { ReplayScreen } from "@/components/replay/replay-screen";
import { runtime } from "@/lib/server/platform/runtime";
import { sharedGame } from "./shared-game";

type Props = { params: Promise<{ token: string }>; searchParams: Promise<{ move?: string | string[] }> };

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
  const game = await sharedGame(token);
  if (!game) return { title: "Replay" };
  const names = game.seats.map(({ name }) => name);
  const players =
    names.length > MOST_NAMED ? countOf(names.length, "player") : new Intl.ListFormat("en-GB").format(names);
  const description = `Watch ${players} play Snakes and Ladders, roll by roll.`;
  const url = new URL(`/replays/${token}/preview.png`, await origin());
  const images = { url, ...previewSize, alt: "The board at the end of the game" };
  return { title: "Replay", description, robots: { index: false }, openGraph: { description, images } };
}

export default async function SharedReplayPage({ params, searchParams }: Props): Promise<ReactElement> {
  const [{ token }, { move }] = await Promise.all([params, searchParams]);
  const game = (await sharedGame(token)) ?? notFound();
  return <ReplayScreen game={game} startAt={parseMoveParam(move, game.moves.length)} token={token} visitor />;
}
