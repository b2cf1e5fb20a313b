"use client";

import { QrCode, RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ShareButton } from "@/components/ui/share-button";
import { Skeleton } from "@/components/ui/skeleton";
import { useAction } from "@/components/ui/use-action";
import { friendLinkAction } from "./actions";

/** The link is read on opening, so one that another tab has replaced is never shown. */
export function FriendLinkButton(): ReactElement {
  const t = useTranslations("friends.link");
  const { run, error } = useAction();
  const [token, setToken] = useState<string>();

  function load(replacing?: string): void {
    setToken(undefined);
    run(
      () => friendLinkAction({ replacing }),
      (link) => setToken(link.token),
    );
  }

  return (
    <ShareButton
      path={token ? `/friends/add/${token}` : null}
      icon={<QrCode />}
      label={t("share")}
      title={t("title")}
      variant="accent"
      onOpen={() => load()}
    >
      {token ? (
        <div className="grid justify-items-start gap-1">
          <p className="text-muted">{t("allows")}</p>
          <Button variant="quiet" size="small" onClick={() => load(token)}>
            <RefreshCw /> {t("replace")}
          </Button>
        </div>
      ) : (
        !error && <Skeleton className="h-80" />
      )}
      <Notice tone="error">{error}</Notice>
    </ShareButton>
  );
}
