import { RotateCcw, SlidersHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { tags } from "@/components/i18n/tags";
import { useRematch } from "@/components/invitations/use-rematch";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useActor, useScene } from "../scene";

export function RematchButton(): ReactElement {
  const t = useTranslations("invitations.rematch");
  const { game, isHost } = useScene();
  const { userId, actions } = useActor();
  const { step, play, change, pending, error } = useRematch(game, userId, actions);
  return (
    <div className="col-span-2 grid gap-1.5 short:col-span-1">
      <Notice tone="error">{error}</Notice>
      <p role="status" className="text-center font-bold empty:absolute">
        {step === "join" && game.rematch && t.rich("wanted", { name: game.rematch.offeredBy, ...tags })}
        {step === "none" && t("withoutYou")}
      </p>
      {step !== "none" && (
        <div className="flex items-center gap-2">
          <Button
            variant="accent"
            size="large"
            className="min-w-0 grow short:min-h-11 short:px-2 short:py-0 short:text-base"
            pending={pending}
            onClick={play}
          >
            <RotateCcw /> {t(`steps.${step}`)}
          </Button>
          {isHost && !game.rematch?.started && (
            <Button size="icon" aria-label={t("change")} title={t("change")} onClick={change}>
              <SlidersHorizontal />
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
