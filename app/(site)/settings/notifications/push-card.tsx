"use client";

import { BellRing } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { type PushSupport, pushSupport, subscribeToPush } from "@/lib/client/push";
import type { NotificationSettings } from "@/lib/contracts/notifications";
import { subscribeDeviceAction, unsubscribeDeviceAction } from "./actions";
import { ChannelSwitch } from "./channel-switch";

const whyNot: Record<Exclude<PushSupport, "ready">, string> = {
  blocked: "Notifications are blocked for this site. You can allow them in your browser's settings.",
  "needs-https": "Alerts need a secure address (https), and this site doesn't have one.",
  "needs-home-screen":
    "On an iPhone or iPad, tap Share, then Add to Home Screen. Open the game from there, and come back to this page.",
  none: "This browser can't show alerts.",
};

export function PushCard({ on, publicKey, onThisDevice }: NotificationSettings["push"]): ReactElement {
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
    setRefusal(subscription.ok ? undefined : subscription.error.message);
    if (subscription.ok) run(() => subscribeDeviceAction(subscription.value), router.refresh);
  }

  return (
    <Card title="Alerts on your devices" className="space-y-4">
      {support && support !== "ready" && <Notice>{whyNot[support]}</Notice>}
      <Notice tone="good">{support === "ready" && onThisDevice && "This device is set up for alerts."}</Notice>
      <Notice tone="error">{refusal ?? error}</Notice>
      {support === "ready" &&
        (onThisDevice ? (
          <Button pending={pending} onClick={() => run(() => unsubscribeDeviceAction({}), router.refresh)}>
            Stop on this device
          </Button>
        ) : (
          <Button variant="accent" className="max-sm:w-full" pending={pending || asking} onClick={turnOn}>
            <BellRing /> Alert me on this device
          </Button>
        ))}
      <ChannelSwitch
        key={String(on)}
        channel="push"
        on={on}
        label="Send alerts"
        hint="To every device you have set up, and never while you are looking at the game."
      />
    </Card>
  );
}
