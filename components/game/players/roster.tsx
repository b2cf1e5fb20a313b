import { Pencil, UserRoundX } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name, tags } from "@/components/i18n/tags";
import { usePlainName } from "@/components/i18n/use-plain-name";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { Seat } from "@/lib/contracts/game";
import { policyOf } from "@/lib/games/policy";
import { ReportButton } from "../report-button";
import { useActor, useScene } from "../scene";
import { useNoteWords } from "./note";
import { RenameSeat } from "./rename-form";
import type { Standing } from "./standings";

function Remarks({ standing: { seat, note } }: { standing: Standing }): ReactElement {
  const t = useTranslations("game.players");
  const noteWords = useNoteWords();
  const { host, board } = useScene().game;
  const remarks = [
    seat.kind !== "local" && seat.userId === host?.userId && t("host"),
    seat.kind === "bot" && t("computer"),
    seat.kind === "guest" && t("guest"),
    seat.position === board.size ? t("finished") : t.markup("own", { square: seat.position, big: String }),
    noteWords(note),
  ];
  return <span className="block text-muted text-sm">{remarks.filter(Boolean).join(" · ")}</span>;
}

function RemoveQuestion({ seat, open, onClose }: { seat: Seat; open: boolean; onClose: () => void }): ReactElement {
  const t = useTranslations("game.players");
  const common = useTranslations("common");
  const { game } = useScene();
  const { actions } = useActor();
  return (
    <ConfirmDialog
      open={open}
      onClose={onClose}
      title={t.rich("removeTitle", { name: seat.name, ...tags })}
      confirm={common("remove")}
      action={() => actions.remove({ gameId: game.id, seatId: seat.id })}
    >
      {t("removeText")}
    </ConfirmDialog>
  );
}

function RosterRow({ standing }: { standing: Standing }): ReactElement {
  const t = useTranslations("game.players");
  const plainName = usePlainName();
  const { game, actor, isHost, mySeats } = useScene();
  const [task, setTask] = useState<"rename" | "remove" | null>(null);
  const { seat } = standing;
  const mine = mySeats.includes(seat.seat);
  const inCharge =
    game.status === "playing" && (isHost || (mine && seat.kind === "local" && policyOf(game.origin).managesLocalSeats));
  const finished = game.seats[seat.seat]?.position === game.board.size;
  const removable =
    inCharge && !finished && (seat.kind === "local" || !mine) && !(seat.resigned && seat.userId === null);
  const close = (): void => setTask(null);
  return (
    <li className="py-1.5">
      <div className="flex items-center gap-2">
        <TokenIcon token={seat.token} name={seat.name} />
        <p className="min-w-0 grow leading-tight">
          <Name className="font-bold">{seat.name}</Name>
          <Remarks standing={standing} />
        </p>
        {inCharge && seat.kind !== "user" && (
          <Button
            variant="quiet"
            size="icon"
            aria-label={t("rename", { name: plainName(seat.name) })}
            onClick={() => setTask("rename")}
          >
            <Pencil />
          </Button>
        )}
        {actor && seat.userId && seat.userId !== actor.userId && (
          <ReportButton what={{ seatId: seat.id }} name={seat.name} />
        )}
        {removable && (
          <Button
            variant="quiet"
            size="icon"
            aria-label={t("remove", { name: plainName(seat.name) })}
            onClick={() => setTask("remove")}
          >
            <UserRoundX />
          </Button>
        )}
      </div>
      {task === "rename" && <RenameSeat seat={seat} onClose={close} />}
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
