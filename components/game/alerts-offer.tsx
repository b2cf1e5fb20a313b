import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { BellRing, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { useSay } from "@/components/i18n/use-say";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { pushSupport, subscribeToPush } from "@/lib/client/push";
import { readJson } from "@/lib/client/read";
import { readStored, writeStored } from "@/lib/client/stored";
import type { Reach } from "@/lib/contracts/notifications";
import type { GameActions } from "./game-actions";

const DISMISSED = "alerts-offer-dismissed";

export function useReach(gameId: string): UseQueryResult<Reach> {
  return useQuery({ queryKey: ["reach", gameId], queryFn: () => readJson<Reach>(`/games/${gameId}/reach`) });
}

type Props = { gameId: string; subscribe: GameActions["subscribe"] };

/** Tells someone whom no alert can reach, and puts that right with one press where it can. It can be dismissed for good. */
export function AlertsOffer({ gameId, subscribe }: Props): ReactElement | null {
  const t = useTranslations("alerts.reach");
  const words = useTranslations("game.alerts");
  const say = useSay();
  const { data: reach, refetch } = useReach(gameId);
  const { run, pending, error } = useAction();
  const [dismissed, setDismissed] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  if (!reach || reach.reachesYou || dismissed || readStored("localStorage", DISMISSED)) return null;
  const support = pushSupport();

  function dismiss(): void {
    writeStored("localStorage", DISMISSED, true);
    setDismissed(true);
  }

  // Not inside `run`: that gives up after some seconds, and a person may read the browser's question for longer.
  async function turnOn(publicKey: string): Promise<void> {
    const subscription = await subscribeToPush(publicKey);
    setRefusal(subscription.ok ? undefined : say(subscription.error));
    if (subscription.ok)
      run(
        () => subscribe(subscription.value),
        () => void refetch(),
      );
  }

  return (
    <div className="space-y-2">
      <div className="flex items-center gap-2 rounded-control bg-note-soft ps-3">
        <BellRing className="size-5" />
        {support === "ready" ? (
          <button
            type="button"
            disabled={pending}
            className="link min-h-11 grow text-start text-sm"
            onClick={() => turnOn(reach.publicKey)}
          >
            {words("offer")}
          </button>
        ) : (
          <p className="grow py-1 text-sm">{t(support === "needs-home-screen" ? "homeScreen" : "none")}</p>
        )}
        <Button variant="quiet" size="icon" aria-label={words("dismiss")} onClick={dismiss}>
          <X />
        </Button>
      </div>
      <Notice tone="error">{refusal ?? error}</Notice>
    </div>
  );
}
