"use client";

import { TabletSmartphone, WifiOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { buttonStyle } from "@/components/ui/button-style";
import { EmptyState } from "@/components/ui/empty-state";
import { untilServerAnswers } from "@/lib/client/missing-code";
import { OFFLINE_PAGE, PLAY_PAGE } from "@/lib/service-worker/pages";

/** Shown at the address of the page that was wanted, which it gives way to once the server answers. */
export function Offline(): ReactElement {
  const t = useTranslations("site");
  useEffect(() => {
    const here = location.href;
    if (location.pathname !== OFFLINE_PAGE)
      void untilServerAnswers().then(() => here === location.href && location.reload());
  }, []);
  return (
    <EmptyState
      heading="h1"
      icon={<WifiOff />}
      title={t("offline.title")}
      action={
        <a href={PLAY_PAGE} className={buttonStyle({ variant: "accent", size: "large" })}>
          <TabletSmartphone /> {t("passAndPlay")}
        </a>
      }
    >
      {t("offline.words")}
    </EmptyState>
  );
}
