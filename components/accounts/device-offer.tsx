"use client";

import { MonitorSmartphone, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { useHydrated } from "@/components/ui/use-hydrated";
import { setSwitch, useSwitch } from "@/lib/client/device-switch";

const DISMISSED = "device-offer-dismissed";

/** A browser inside another app: by the app's name, Android's "wv", or an iPhone's lack of "Safari". Some look like any other. */
const IN_APP = /FBAN|FBAV|Instagram|Line\/|MicroMessenger|Snapchat|Telegram|WhatsApp|; wv\)|iP(hone|ad)(?!.*Safari)/;

/** `lasting` is for a slow game or a circle, which a guest will come back to. `children` show when it doesn't. */
type Props = { lasting?: boolean; className?: string; children?: ReactNode };

/** Points a guest to "Use on another device" where they are likely to need it, until they follow or dismiss it once. */
export function DeviceOffer({ lasting = false, className = "", children }: Props): ReactNode {
  const t = useTranslations("notices.offer");
  const dismissed = useSwitch(DISMISSED);
  if (!useHydrated()) return null;
  const inApp = IN_APP.test(navigator.userAgent) && !matchMedia("(display-mode: standalone)").matches;
  if (dismissed || !(inApp || lasting)) return children;
  const dismiss = (): void => setSwitch(DISMISSED, true);
  return (
    <div className={`flex items-center gap-2 rounded-control bg-note-soft ps-3 ${className}`}>
      <MonitorSmartphone className="size-5" />
      <Link href="/settings/devices" onClick={dismiss} className="link flex min-h-11 grow items-center py-1 text-sm">
        {t(inApp ? "inApp" : "lasting")}
      </Link>
      <Button variant="quiet" size="icon" aria-label={t("dismiss")} onClick={dismiss}>
        <X />
      </Button>
    </div>
  );
}
