import { BellRing } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Name } from "@/components/i18n/tags";
import { usePlainName } from "@/components/i18n/use-plain-name";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ShareButton } from "@/components/ui/share-button";
import type { Seat } from "@/lib/contracts/game";
import { patience } from "@/lib/contracts/limits";
import { useReach } from "../alerts-offer";
import { useActor, useScene } from "../scene";
import { useChange } from "../use-change";
import { useNow } from "../use-now";

/** In a game with no turn limit, nothing else moves a slow player on. */
function Prods({ seat, reached }: { seat: Seat; reached: boolean }): ReactElement | null {
  const t = useTranslations("game.remind");
  const { game } = useScene();
  const { actions } = useActor();
  const { run, error } = useChange();
  const now = useNow(60_000) ?? 0;
  const secondsSince = (time: string): number => (now - Date.parse(time)) / 1000;
  const reminded = seat.nudgedAt !== null && secondsSince(seat.nudgedAt) < patience.remind;
  const overdue = seat.waitingSince !== null && secondsSince(seat.waitingSince) >= patience.stopWaiting;
  const input = { gameId: game.id, seatId: seat.id };
  if (!reached && !overdue) return null;
  return (
    <li className="space-y-2">
      <div className="flex flex-wrap items-center gap-2">
        <Name className="min-w-0 grow font-bold">{seat.name}</Name>
        {reached && (
          <Button size="small" aria-disabled={reminded} onClick={() => !reminded && run(() => actions.remind(input))}>
            <span aria-live="polite">{reminded ? t("reminded") : t("send")}</span>
          </Button>
        )}
        {overdue && (
          <Button size="small" onClick={() => run(() => actions.stopWaiting(input))}>
            {t("markAway")}
          </Button>
        )}
      </div>
      <Notice tone="error">{error}</Notice>
    </li>
  );
}

/** Apart from the button, which is drawn anew at each turn, so that the server is asked only when the dialog opens. */
function OtherWays({ seats }: { seats: Seat[] }): ReactElement | null {
  const t = useTranslations("alerts.reach");
  const words = useTranslations("game.remind");
  const format = useFormatter();
  const plainName = usePlainName();
  const { game } = useScene();
  const { data: reach, isLoading } = useReach(game.id);
  if (isLoading) return null;
  const unreached = seats.filter(({ userId }) => userId && reach?.unreached.includes(userId));
  const names = unreached.map(({ name }) => plainName(name));
  return (
    <>
      <Notice className="mb-3">{names.length > 0 && t("others", { names: format.list(names) })}</Notice>
      {game.turnLimit === null && (
        <>
          <ul className="space-y-2">
            {seats.map((seat) => (
              <Prods key={seat.id} seat={seat} reached={!unreached.includes(seat)} />
            ))}
          </ul>
          <p className="mt-3 text-muted text-sm">
            {unreached.length < seats.length && words("alertHint")} {words("awayHint")}
          </p>
        </>
      )}
    </>
  );
}

export function Remind({ seats }: { seats: Seat[] }): ReactElement {
  const t = useTranslations("game.remind");
  const { game } = useScene();
  const format = useFormatter();
  const plainName = usePlainName();
  const names = seats.map(({ name }) => plainName(name));
  return (
    <ShareButton
      path={`/games/${game.id}`}
      title={t("title", { count: names.length, name: names[0] ?? "" })}
      label={t("button")}
      message={t("message", { names: format.list(names) })}
      icon={<BellRing className="max-sm:hidden" />}
      size="small"
    >
      <OtherWays seats={seats} />
    </ShareButton>
  );
}
