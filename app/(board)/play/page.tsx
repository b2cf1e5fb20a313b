import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { galleryIn } from "@/lib/server/boards/find";
import { currentLanguage } from "@/lib/web/request-language";
import { PassAndPlay } from "./pass-and-play";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("site"))("passAndPlay") };
}

/** The service worker keeps this page for anyone who uses the device, so it must never depend on who asked. */
export default async function PlayPage(): Promise<ReactElement> {
  return <PassAndPlay boards={galleryIn(await currentLanguage())} />;
}
