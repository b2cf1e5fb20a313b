import { Pencil, UserRoundX } from "lucide-react";
import { type ReactElement, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Seat } from "@/lib/contracts/game";
import { useActor, useScene } from "../scene";
import { RenameForm } from "./rename-form";
import type { Standing } from "./standings";

function standingWords({ seat, note }: Standing, size: number): string {
  const square = seat.position === size ? "Finished" : seat.position === 0 ? "At the start" : `Square ${seat.position}`;
  return [seat.kind === "bot" && "Computer", seat.kind === "guest" && "Guest", square, note]
    .filter(Boolean)
    .join(" · ");
}

function RemoveQuestion({ seat, open, onClose }: { seat: Seat; open: boolean; onClose: () => void }): ReactElement {
  const { game } = useScene();
  const { actions } = useActor();
  return (
    <ConfirmDialog
      open={open}
      onClose={onClose}
      title={
        <>
          Remove <bdi>{seat.name}</bdi>?
        </>
      }
      confirm="Remove"
      action={() => actions.remove({ gameId: game.id, seatId: seat.id })}
    >
      They take last place, and can't come back to this game.
    </ConfirmDialog>
  );
}

function RosterRow({ standing }: { standing: Standing }): ReactElement {
  const { game, isHost, mySeats } = useScene();
  const [task, setTask] = useState<"rename" | "remove" | null>(null);
  const { seat } = standing;
  const mine = mySeats.includes(seat.seat);
  const inCharge = game.status === "playing" && (isHost || (mine && seat.kind === "local"));
  const removable = inCharge && (seat.kind === "local" || !mine) && !(seat.resigned && seat.userId === null);
  const close = (): void => setTask(null);
  return (
    <li className="py-1.5">
      <div className="flex items-center gap-2">
        <TokenIcon token={seat.token} name={seat.name} />
        <p className="min-w-0 grow leading-tight">
          <bdi className="font-bold">{seat.name}</bdi>
          <span className="block text-muted text-sm">
            {seat.kind !== "local" && seat.userId === game.host?.userId && "Host · "}
            {standingWords(standing, game.board.size)}
          </span>
        </p>
        {inCharge && seat.kind !== "user" && (
          <Button variant="quiet" size="icon" aria-label={`Rename ${seat.name}`} onClick={() => setTask("rename")}>
            <Pencil />
          </Button>
        )}
        {removable && (
          <Button variant="quiet" size="icon" aria-label={`Remove ${seat.name}`} onClick={() => setTask("remove")}>
            <UserRoundX />
          </Button>
        )}
      </div>
      {task === "rename" && <RenameForm seat={seat} onClose={close} />}
      {inCharge && <RemoveQuestion seat={seat} open={task === "remove"} onClose={close} />}
    </li>
  );
}

/** Everyone in full, with what the host can do about each. In seat order, so that no row moves under a finger. */
export function Roster(): ReactElement {
  const { standings } = useScene();
  return (
    <ul className="divide-y-2 divide-line">
      {standings.map((standing) => (
        <RosterRow key={standing.seat.id} standing={standing} />
      ))}
    </ul>
  );
}
