import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { readTablet } from "@/lib/server/classes/tablets";
import { currentViewer } from "@/lib/web/viewer";
import { WaitingRoom } from "./waiting-room";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("groups.waiting"))("title") };
}

export default async function PupilPage(): Promise<ReactElement> {
  const viewer = await currentViewer();
  const tablet = viewer && (await readTablet(viewer));
  if (!tablet) redirect("/code");
  if (tablet.gameId) redirect(`/games/${tablet.gameId}`);
  return <WaitingRoom rendered={tablet} />;
}
