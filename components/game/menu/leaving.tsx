import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { isRacing } from "@/lib/engine/places";
import { useActor, useScene } from "../scene";
import { useChange } from "../use-change";

type Props = { onClose: () => void };

export function StepAway({ onClose }: Props): ReactElement {
  const t = useTranslations("game");
  const { game } = useScene();
  const { actions } = useActor();
  const { run, pending, error } = useChange();
  return (
    <div className="space-y-3">
      <p>{t("leaving.awayText")}</p>
      <Notice tone="error">{error}</Notice>
      <Button
        variant="accent"
        pending={pending}
        onClick={() => run(() => actions.away({ gameId: game.id, away: true }), onClose)}
      >
        {t("leaving.away")}
      </Button>
    </div>
  );
}

export function Resign({ onClose }: Props): ReactElement {
  const t = useTranslations("game");
  const { game, mySeats, actor, device } = useScene();
  const actions = (actor ?? device)?.actions;
  const { run, pending, error } = useChange();
  const [seat, setSeat] = useState<number>();
  const racing = game.seats.filter((player) => mySeats.includes(player.seat) && isRacing(game, player));
  return (
    <div className="space-y-3">
      {racing.length > 1 && (
        <Select
          label={t("leaving.who")}
          value={seat ?? ""}
          onChange={({ target }) => setSeat(target.value === "" ? undefined : Number(target.value))}
        >
          <option value="">{t("leaving.everyone")}</option>
          {racing.map((player) => (
            <option key={player.id} value={player.seat} translate="no">
              {player.name}
            </option>
          ))}
        </Select>
      )}
      <p>{t("leaving.resignText")}</p>
      <Notice tone="error">{error}</Notice>
      <div className="flex flex-wrap gap-3 *:grow">
        <Button onClick={onClose}>{t("leaving.stay")}</Button>
        <Button
          variant="danger"
          pending={pending}
          onClick={() => actions && run(() => actions.resign({ gameId: game.id, seat }), onClose)}
        >
          {t("sheets.resign")}
        </Button>
      </div>
    </div>
  );
}
