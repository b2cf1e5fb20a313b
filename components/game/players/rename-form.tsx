import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import type { Seat } from "@/lib/contracts/game";
import { useActor, useScene } from "../scene";
import { useChange } from "../use-change";

export function RenameSeat({ seat, onClose }: { seat: Seat; onClose: () => void }): ReactElement {
  const t = useTranslations("game.players");
  const common = useTranslations("common");
  const { game } = useScene();
  const { actions } = useActor();
  const { run, pending, error } = useChange();
  return (
    <form
      className="space-y-3 py-2"
      onSubmit={(event) => {
        event.preventDefault();
        const name = String(new FormData(event.currentTarget).get("name"));
        run(() => actions.rename({ gameId: game.id, seatId: seat.id, name }), onClose);
      }}
    >
      <Field label={t("newName")} name="name" defaultValue={seat.name} error={error} dir="auto" autoFocus />
      <div className="flex gap-2">
        <Button type="submit" size="small" pending={pending}>
          {common("save")}
        </Button>
        <Button size="small" variant="quiet" onClick={onClose}>
          {common("cancel")}
        </Button>
      </div>
    </form>
  );
}
