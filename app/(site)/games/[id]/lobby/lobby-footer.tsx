import { AlarmClock, Ban, DoorOpen } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { TimeLeft } from "@/components/game/timekeeping/time-left";
import { Timekeeping } from "@/components/game/timekeeping/timekeeping";
import { GameLinkButton } from "@/components/invitations/game-link-button";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog } from "@/components/ui/dialog";
import type { Result } from "@/lib/contracts/result";
import { cancelGameAction, declineGameAction, readLinksAction, setLinkAction, setTimekeepingAction } from "./actions";
import { useLobby } from "./lobby-context";

export function LobbyFooter(): ReactElement {
  const t = useTranslations("lobby.footer");
  const time = useTranslations("groups.time");
  const router = useRouter();
  const { game, isHost, show } = useLobby();
  const [asking, setAsking] = useState<"leave" | "cancel" | "time">();
  const gameId = game.id;
  const close = (): void => setAsking(undefined);

  async function leave(): Promise<Result<unknown>> {
    const left = await declineGameAction({ gameId });
    if (left.ok) router.replace("/");
    return left;
  }

  return (
    <div className="flex flex-wrap justify-center gap-2">
      <GameLinkButton
        kind="watch"
        gameId={gameId}
        isHost={isHost}
        read={readLinksAction}
        set={setLinkAction}
        variant="quiet"
        size="small"
      />
      {game.endsAt && <TimeLeft until={game.endsAt} />}
      {isHost && (
        <Button variant="quiet" size="small" onClick={() => setAsking("time")}>
          <AlarmClock /> {time("title")}
        </Button>
      )}
      <Dialog open={asking === "time"} onClose={close} title={time("title")}>
        <Timekeeping game={game} set={(input) => show(setTimekeepingAction(input))} />
      </Dialog>
      <Button variant="quiet" size="small" onClick={() => setAsking("leave")}>
        <DoorOpen /> {t("leave")}
      </Button>
      {isHost && (
        <Button variant="quiet" size="small" onClick={() => setAsking("cancel")}>
          <Ban /> {t("cancel")}
        </Button>
      )}
      <ConfirmDialog
        open={asking === "leave"}
        onClose={close}
        title={t("leaveTitle")}
        confirm={t("leave")}
        action={leave}
      >
        {isHost ? t("hostLeaves") : t("playerLeaves")}
      </ConfirmDialog>
      <ConfirmDialog
        open={asking === "cancel"}
        onClose={close}
        title={t("cancelTitle")}
        confirm={t("cancelConfirm")}
        action={() => show(cancelGameAction({ gameId }))}
      >
        {t("cancelWords")}
      </ConfirmDialog>
    </div>
  );
}
