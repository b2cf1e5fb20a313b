import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import type { ChangeSettingsProps } from "@/app/(site)/new/change-settings";
import { BoardThumbnail } from "@/components/board/board-thumbnail";
import { RuleList } from "@/components/rules/rule-list";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Disclosure } from "@/components/ui/disclosure";
import { Panel } from "@/components/ui/panel";
import { Skeleton } from "@/components/ui/skeleton";
import { timingFor } from "@/lib/engine/pace";
import { setCircleSettingsAction } from "../actions";
import { useCirclePage } from "./circle-context";

const ChangeSettings = dynamic(
  () => import("@/app/(site)/new/change-settings").then((module) => module.ChangeSettings),
  {
    loading: () => <Skeleton className="h-96" />,
  },
);

export type Choices = Omit<ChangeSettingsProps, "onDone">;

/** What the circle's next game is played on, and with `choices` a way to change that. */
export function GameSettings({ choices, className }: { choices?: Choices; className: string }): ReactElement {
  const t = useTranslations("circles.settings");
  const paces = useTranslations("newGame.pace.choices");
  const howToPlay = useTranslations("join")("howToPlay");
  const common = useTranslations("common");
  const { circle, circleId, show } = useCirclePage();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { board, rules, pace } = circle.settings;
  const players = circle.members.length;
  const { turnLimit, ...order } = pace ? timingFor(pace, players, rules) : { turnLimit: circle.settings.turnLimit };
  return (
    <Panel className={className}>
      <div className="flex items-center gap-4">
        <BoardThumbnail board={board} className="size-24 shrink-0 -rotate-3 drop-shadow-md" />
        <div className="min-w-0 space-y-1">
          <h2 className="text-xl sm:text-2xl">{t("title")}</h2>
          <p className="text-muted leading-snug">
            {common("squares", { count: board.size })}
            {pace && ` · ${paces(`${pace}.name`)}`}
          </p>
          {choices && (
            <Button size="small" onClick={() => setOpen(true)}>
              {t("change")}
            </Button>
          )}
        </div>
      </div>
      <Disclosure title={howToPlay} className="mt-2">
        <RuleList rules={{ ...rules, ...order }} turnLimit={turnLimit} />
      </Disclosure>
      {choices && (
        <Dialog open={open} onClose={close} title={t("title")} size="wide">
          <ChangeSettings
            {...choices}
            saved={circle.settings}
            players={players}
            save={(input) => show(setCircleSettingsAction({ circleId, ...input }))}
            onDone={close}
          />
        </Dialog>
      )}
    </Panel>
  );
}
