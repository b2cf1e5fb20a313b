import { useQueryClient } from "@tanstack/react-query";
import { AlarmClock, Flag } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Timekeeping } from "@/components/game/timekeeping/timekeeping";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog } from "@/components/ui/dialog";
import { takeUpdate } from "@/lib/client/updates";
import type { GameUpdate } from "@/lib/contracts/game";
import type { Result } from "@/lib/contracts/result";
import { policyOf } from "@/lib/games/policy";
import { useActor, useScene } from "../scene";

/** The host's ways to stop a game with a result: now, or at a time. */
export function Finishing({ onFinished }: { onFinished: () => void }): ReactElement {
  const t = useTranslations("groups.time");
  const client = useQueryClient();
  const { game } = useScene();
  const { actions } = useActor();
  const [open, setOpen] = useState<"finish" | "time">();
  const close = (): void => setOpen(undefined);

  async function show(answer: Promise<Result<GameUpdate>>): Promise<Result<GameUpdate>> {
    const result = await answer;
    if (result.ok && result.value.game.endedAt) onFinished();
    if (result.ok) takeUpdate(client, result.value);
    return result;
  }

  return (
    <div className="flex flex-wrap gap-3 *:grow">
      {policyOf(game.origin).ownEndTime && (
        <Button onClick={() => setOpen("time")}>
          <AlarmClock /> {t("title")}
        </Button>
      )}
      <Button onClick={() => setOpen("finish")}>
        <Flag /> {t("finish")}
      </Button>
      <Dialog open={open === "time"} onClose={close} title={t("title")}>
        <Timekeeping game={game} set={(input) => show(actions.keepTime(input))} />
      </Dialog>
      <ConfirmDialog
        open={open === "finish"}
        onClose={close}
        title={t("finish")}
        confirm={t("finish")}
        action={() => show(actions.finish({ gameId: game.id }))}
      >
        {t("finishWords")}
      </ConfirmDialog>
    </div>
  );
}
