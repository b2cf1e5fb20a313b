import { BellRing, X } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { pushSupport } from "@/lib/client/push";
import { readStored, writeStored } from "@/lib/client/stored";

const DISMISSED = "alerts-offer-dismissed";

function worthOffering(): boolean {
  const support = pushSupport();
  const possible = support === "needs-home-screen" || (support === "ready" && Notification.permission === "default");
  return possible && !readStored("localStorage", DISMISSED);
}

/** Points to push alerts, where they can work and haven't been asked about, until it is dismissed once. */
export function AlertsOffer(): ReactElement | null {
  const t = useTranslations("game.alerts");
  const [offered, setOffered] = useState(false);
  useEffect(() => setOffered(worthOffering()), []);
  if (!offered) return null;

  function dismiss(): void {
    writeStored("localStorage", DISMISSED, true);
    setOffered(false);
  }

  return (
    <div className="flex items-center gap-2 rounded-control bg-note-soft ps-3">
      <BellRing className="size-5" />
      <Link href="/settings/notifications" prefetch={false} className="link flex min-h-11 grow items-center text-sm">
        {t("offer")}
      </Link>
      <Button variant="quiet" size="icon" aria-label={t("dismiss")} onClick={dismiss}>
        <X />
      </Button>
    </div>
  );
}
