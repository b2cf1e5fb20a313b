"use client";

import { Check, Copy, Maximize, Share2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { tags } from "@/components/i18n/tags";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { reachOf, shareUrl } from "./link-reach";
import { Notice } from "./notice";
import { QrCode } from "./qr-code";

export type Shared = {
  /** A path on this site, such as `/join/abc`. */
  path: string;
  title: string;
  /** Ready words to send before the link. */
  message?: string;
  /** Shown beside the full-screen code, such as who has joined so far. */
  projected?: ReactNode;
};

async function copy(box: HTMLTextAreaElement): Promise<boolean> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but the old command still copies a selection.
    return document.execCommand("copy");
  }
}

const layouts = {
  linkFirst: { all: "space-y-3", buttons: "", code: "pt-1", qr: "w-44" },
  codeFirst: {
    all: "grid grid-cols-2 items-center gap-3 *:col-span-full",
    buttons: "-order-1 max-md:col-span-1! max-md:*:px-2",
    code: "-order-2 max-md:col-span-1! max-md:*:px-0 max-md:[&_.lucide]:hidden",
    qr: "w-full max-w-64",
  },
};

/** `codeFirst` is for a page that people in the room scan. `leads` makes Share the page's main button. */
type Props = Shared & { codeFirst?: boolean; leads?: boolean };

export function SharePanel({ path, title, message, projected, codeFirst, leads }: Props): ReactElement {
  const t = useTranslations("common");
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ text: string; worked: boolean } | null>(null);
  const [large, setLarge] = useState(false);
  const layout = codeFirst ? layouts.codeFirst : layouts.linkFirst;
  const url = shareUrl(path);
  const reach = reachOf(url);
  const text = message ? `${message} ${url}` : url;
  const worked = copied?.text === text ? copied.worked : null;

  const hasShareSheet = typeof navigator.share === "function";

  async function copyText(): Promise<void> {
    if (box.current) setCopied({ text, worked: await copy(box.current) });
  }

  function share(): void {
    // Closing the system's share sheet rejects, and is no failure.
    navigator.share({ title, text: message, url }).catch(() => {});
  }

  return (
    <div className={layout.all}>
      {leads && (
        <div className="-order-3 grid gap-3">
          <Button variant="accent" size="large" onClick={hasShareSheet ? share : copyText}>
            <Share2 /> {t("share")}
          </Button>
          <Notice tone="good">{worked && t("sharing.pasteIt")}</Notice>
        </div>
      )}
      <textarea
        ref={box}
        readOnly
        dir="auto"
        aria-label={message ? t("sharing.messageAndLink") : t("sharing.link")}
        value={text}
        rows={message ? 4 : 2}
        onFocus={(event) => event.currentTarget.select()}
        className="control field-sizing-content block resize-none bg-sunk text-sm"
      />
      <div className={`flex flex-wrap gap-3 *:grow ${layout.buttons}`}>
        {hasShareSheet && !leads && (
          <Button variant="accent" onClick={share}>
            <Share2 /> {t("sharing.send")}
          </Button>
        )}
        <Button variant={hasShareSheet || leads ? "plain" : "accent"} onClick={copyText}>
          {worked ? <Check /> : <Copy />}
          <span aria-live="polite">{worked ? t("copied") : t("copy")}</span>
        </Button>
      </div>
      <Notice tone="error">{worked === false && t("sharing.noClipboard")}</Notice>
      <Notice>{reach && t.rich(`sharing.reach.${reach}`, tags)}</Notice>
      <div className={`flex flex-col items-center gap-1 ${layout.code}`}>
        <QrCode text={url} className={layout.qr} />
        <Button variant="quiet" size="small" onClick={() => setLarge(true)}>
          <Maximize /> {t("sharing.fullScreen")}
        </Button>
      </div>
      <Dialog open={large} onClose={() => setLarge(false)} title={title} size="screen">
        <div className="flex h-full items-center justify-center gap-x-[3vw] gap-y-4 portrait:flex-col">
          <div className="w-[min(86vw,100dvh-11rem)] shrink-0 space-y-3 self-center landscape:w-[min(42vw,100dvh-12rem)]">
            <QrCode text={url} className="w-full" />
            <p dir="ltr" translate="no" className="break-all text-center font-bold short:text-xs xl:text-xl">
              {url}
            </p>
          </div>
          {projected && (
            <div className="min-w-0 max-w-3xl grow p-1 landscape:max-h-[calc(100dvh-7rem)] landscape:overflow-y-auto">
              {projected}
            </div>
          )}
        </div>
      </Dialog>
    </div>
  );
}
