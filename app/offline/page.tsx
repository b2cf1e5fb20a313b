import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { SiteFrame } from "@/components/site/site-frame";
import { Offline } from "./offline";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("site.offline"))("title") };
}

/** The service worker keeps this page for anyone who uses the device, so it must never depend on who asked. */
export default function OfflinePage(): ReactElement {
  return (
    <SiteFrame>
      <Offline />
    </SiteFrame>
  );
}
