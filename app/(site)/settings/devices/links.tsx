"use client";

import { QrCode } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import { ActionButton } from "@/components/accounts/action-button";
import { tags } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { shareUrl } from "@/components/ui/link-reach";
import { LocalTime } from "@/components/ui/local-time";
import { Notice } from "@/components/ui/notice";
import { SharePanel } from "@/components/ui/share-panel";
import { useAction } from "@/components/ui/use-action";
import { DEVICE_LINK_SECONDS } from "@/lib/contracts/devices";
import { MINUTE } from "@/lib/contracts/limits";
import type { DeviceLink } from "@/lib/server/accounts/device-links";
import { endPrivateLinkAction, makeDeviceLinkAction, makePrivateLinkAction } from "./actions";

/** The QR code, link and short code. They are made on a press, and put away when they run out. */
export function OneTimeLink(): ReactElement {
  const t = useTranslations("devices.link");
  const { run, pending, error } = useAction();
  const [link, setLink] = useState<DeviceLink>();
  useEffect(() => {
    const timer = link && setTimeout(() => setLink(undefined), DEVICE_LINK_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [link]);
  return (
    <>
      {link && (
        <>
          <div className="rounded-control bg-sunk p-3 text-center">
            <p>{t.rich("typeAt", { address: shareUrl("/device").replace(/^\w+:\/\//, ""), ...tags })}</p>
            <code dir="ltr" translate="no" className="block font-bold text-3xl uppercase tracking-widest">
              {link.code}
            </code>
          </div>
          <SharePanel path={`/device?c=${link.token}`} title={t("title")} codeFirst />
        </>
      )}
      <p>{t("words", { minutes: DEVICE_LINK_SECONDS / MINUTE })}</p>
      <Notice tone="error">{error}</Notice>
      <Button
        variant={link ? "plain" : "accent"}
        pending={pending}
        className="max-sm:w-full"
        onClick={() => run((attempt) => makeDeviceLinkAction({}, attempt), setLink)}
      >
        <QrCode /> {t(link ? "again" : "show")}
      </Button>
    </>
  );
}

/** Only its hash is stored, so it can be shown just when it is made. */
export function PrivateLink({ madeAt }: { madeAt: string | null }): ReactElement {
  const t = useTranslations("devices.private");
  const router = useRouter();
  const { run, pending, error } = useAction();
  const [token, setToken] = useState<string>();

  function show(made: { token: string }): void {
    setToken(made.token);
    router.refresh();
  }

  return (
    <>
      <p>{t("words")}</p>
      {madeAt && token && (
        <>
          <Notice>{t("keep")}</Notice>
          <SharePanel path={`/device?c=${token}`} title={t("title")} />
        </>
      )}
      {madeAt && <p className="text-muted">{t.rich("made", { when: () => <LocalTime at={madeAt} /> })}</p>}
      <Notice tone="error">{error}</Notice>
      <div className="flex flex-wrap gap-3 max-sm:*:grow">
        <Button
          size="small"
          pending={pending}
          onClick={() => run((attempt) => makePrivateLinkAction({}, attempt), show)}
        >
          {t(madeAt ? "replace" : "make")}
        </Button>
        {madeAt && (
          <ActionButton action={endPrivateLinkAction} input={{}}>
            {t("end")}
          </ActionButton>
        )}
      </div>
    </>
  );
}
