import { Ban, DoorOpen } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { GameLinkButton } from "@/components/invitations/game-link-button";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Result } from "@/lib/contracts/result";
import { cancelGameAction, declineGameAction, readLinksAction, setLinkAction } from "./actions";
import { useLobby } from "./lobby-context";

export function LobbyFooter(): ReactElement {
  const router = useRouter();
  const { game, isHost, show } = useLobby();
  const [asking, setAsking] = useState<"leave" | "cancel">();
  const gameId = game.id;
  const close = (): void => setAsking(undefined);

  async function leave(): Promise<Result<unknown>> {
    const left = await declineGameAction({ gameId });
    if (left.ok) router.replace("/");
    return left;
  }

  return (
    <div className="mt-6 flex flex-wrap justify-center gap-2">
      <GameLinkButton
        kind="watch"
        gameId={gameId}
        isHost={isHost}
        read={readLinksAction}
        set={setLinkAction}
        variant="quiet"
        size="small"
      />
      <Button variant="quiet" size="small" onClick={() => setAsking("leave")}>
        <DoorOpen /> Leave
      </Button>
      {isHost && (
        <Button variant="quiet" size="small" onClick={() => setAsking("cancel")}>
          <Ban /> Call off the game
        </Button>
      )}
      <ConfirmDialog open={asking === "leave"} onClose={close} title="Leave this game?" confirm="Leave" action={leave}>
        {isHost
          ? "Another player becomes the host. If nobody else has joined, the game is called off."
          : "The others can play without you."}
      </ConfirmDialog>
      <ConfirmDialog
        open={asking === "cancel"}
        onClose={close}
        title="Call off the game?"
        confirm="Call it off"
        action={() => show(cancelGameAction({ gameId }))}
      >
        It ends for everyone, and invitations are withdrawn.
      </ConfirmDialog>
    </div>
  );
}
