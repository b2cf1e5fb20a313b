"use client";

import { BellRing } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { SavedSwitch } from "@/components/accounts/saved-switch";
import { useSay } from "@/components/i18n/use-say";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { pushSupport, subscribeToPush } from "@/lib/client/push";
import type { NotificationSettings } from "@/lib/contracts/notifications";
import { setChannelAction, subscribeDeviceAction, unsubscribeDeviceAction } from "./actions";

export function PushPanel({ on, publicKey, onThisDevice }: NotificationSettings["push"]): ReactElement {
  const t = useTranslations("settings.push");
  const say = useSay();
  const router = useRouter();
  const support = useHydrated() ? pushSupport() : null;
  const { run, pending, error } = useAction();
  const [asking, setAsking] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  // Not inside `run`: that gives up after some seconds, and a person may read the browser's question for longer.
  async function turnOn(): Promise<void> {
    setAsking(true);
    const subscription = await subscribeToPush(publicKey);
    setAsking(false);
    setRefusal(subscription.ok ? undefined : say(subscription.error));
    if (subscription.ok) run(() => subscribeDeviceAction(subscription.value), router.refresh);
  }

  return (
    <Panel title={t("title")} className="space-y-4">
      {support && support !== "ready" && <Notice>{t(`whyNot.${support}`)}</Notice>}
      <Notice tone="good">{support === "ready" && onThisDevice && t("ready")}</Notice>
      <Notice tone="error">{refusal ?? error}</Notice>
      {support === "ready" &&
        (onThisDevice ? (
          <Button pending={pending} onClick={() => run(() => unsubscribeDeviceAction({}), router.refresh)}>
            {t("stop")}
          </Button>
        ) : (
          <Button variant="accent" className="max-sm:w-full" pending={pending || asking} onClick={turnOn}>
            <BellRing /> {t("start")}
          </Button>
        ))}
      <SavedSwitch
        saved={on}
        save={(wanted) => setChannelAction({ channel: "push", on: wanted })}
        label={t("send")}
        hint={t("hint")}
      />
    </Panel>
  );
}
