import { Pause, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useOptimistic, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Notice } from "@/components/ui/notice";
import { Switch } from "@/components/ui/switch";
import type { Result } from "@/lib/contracts/result";
import { Roster } from "../players/roster";
import { useActor, useScene } from "../scene";
import { useChange } from "../use-change";
import { Finishing } from "./finishing";

export function HostControls({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations("game");
  const { game } = useScene();
  const { actions } = useActor();
  const { run, error } = useChange();
  const [ending, setEnding] = useState(false);
  const [chatOn, showChatOn] = useOptimistic(game.chat.on);
  const gameId = game.id;

  async function end(): Promise<Result<unknown>> {
    const ended = await actions.end({ gameId });
    if (ended.ok) onClose();
    return ended;
  }

  return (
    <div className="space-y-3">
      <Notice tone="error">{error}</Notice>
      <Switch
        label={t("host.chat")}
        checked={chatOn}
        onChange={({ target: { checked } }) =>
          run(() => {
            showChatOn(checked);
            return actions.switchChat({ gameId, on: checked });
          })
        }
      />
      {game.status === "playing" && (
        <>
          <Finishing onFinished={onClose} />
          <div className="flex flex-wrap gap-3 *:grow">
            <Button onClick={() => run(() => (game.paused ? actions.resume : actions.pause)({ gameId }), onClose)}>
              {game.paused ? <Play /> : <Pause />}
              {game.paused ? t("host.resume") : t("host.pause")}
            </Button>
            <Button variant="danger" onClick={() => setEnding(true)}>
              {t("host.end")}
            </Button>
          </div>
          <ConfirmDialog
            open={ending}
            onClose={() => setEnding(false)}
            title={t("host.endTitle")}
            confirm={t("host.endConfirm")}
            action={end}
          >
            {game.seats.some(({ position }) => position === game.board.size)
              ? t("host.endTextPlaced")
              : t("host.endText")}
          </ConfirmDialog>
          <h3 className="pt-2 text-xl">{t("players.label")}</h3>
          <Roster />
        </>
      )}
    </div>
  );
}
