"use client";

import { Dices, Hourglass } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import { SiteFrame } from "@/components/site/site-frame";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

const RETRY_MS = 2000;

type Trouble = "page" | "database" | "network";

/** A production build hides an error's cause from the browser, so ask the server how it is. */
async function diagnose(): Promise<Trouble> {
  const reply = await fetch("/api/health", { cache: "no-store" }).catch(() => null);
  if (reply?.ok) return "page";
  return reply?.status === 503 ? "database" : "network";
}

export default function ErrorPage(): ReactElement {
  const t = useTranslations("site.trouble");
  const common = useTranslations("common");
  const [trouble, setTrouble] = useState<Trouble>("page");

  useEffect(() => {
    let timer: number | undefined;
    let left = false;
    async function check(wasAway: boolean): Promise<void> {
      const found = await diagnose();
      if (left) return;
      if (found !== "page") {
        setTrouble(found);
        timer = window.setTimeout(() => check(true), RETRY_MS);
      } else if (wasAway) location.reload();
    }
    void check(false);
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, []);

  return (
    <SiteFrame>
      <title>{common("appName")}</title>
      <div role="alert">
        <EmptyState
          heading="h1"
          icon={trouble === "page" ? <Dices /> : <Hourglass />}
          title={t(`${trouble}.title`)}
          action={
            trouble === "page" && (
              <>
                {/* A full reload also mends a tab that was left open across an upgrade. */}
                <Button variant="accent" onClick={() => location.reload()}>
                  {common("tryAgain")}
                </Button>
                <ButtonLink href="/">{t("goHome")}</ButtonLink>
              </>
            )
          }
        >
          {t(`${trouble}.words`)}
        </EmptyState>
      </div>
    </SiteFrame>
  );
}
