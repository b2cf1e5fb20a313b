import { House } from "lucide-react";
import { useTranslations } from "next-intl";
import type { CSSProperties, ReactElement } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { Name } from "@/components/i18n/tags";
import type { Seat } from "@/lib/contracts/game";
import { Crown } from "./crown";

const MOST_ON_A_STEP = 6;

export type Placed = Pick<Seat, "id" | "name" | "token" | "place"> & { resigned?: boolean };

function Step({
  place,
  seats,
  numbered,
}: {
  place: number;
  seats: readonly Placed[];
  numbered: boolean;
}): ReactElement {
  const t = useTranslations("common");
  const shown = seats.slice(0, MOST_ON_A_STEP);
  const count = seats.length - shown.length;
  return (
    <li
      className="podium-step"
      data-place={place}
      style={{ "--abreast": shown.length > 4 ? 3 : shown.length } as CSSProperties}
    >
      <div className="podium-block">
        {numbered && <span className="sr-only">{t("place", { place })}</span>}
        {numbered ? <span aria-hidden>{place}</span> : <House className="h-3/5 w-auto" />}
      </div>
      <div className="podium-players">
        {shown.map(({ id, name, token }) => (
          <p key={id} style={{ "--letters": name.length } as CSSProperties}>
            <Name>{name}</Name>
            <span className="podium-token">
              {place === 1 && <Crown />}
              <TokenIcon token={token} name={name} className="w-full" />
            </span>
          </p>
        ))}
      </div>
      {count > 0 && <p className="order-first font-bold">{t("others", { count })}</p>}
    </li>
  );
}

/** The first three places. Those who tie share a step, as little ones all do, and whoever resigned stands on none. */
export function Podium({ seats, together }: { seats: readonly Placed[]; together: boolean }): ReactElement {
  const t = useTranslations("victory");
  return (
    <ol aria-label={t("podium")} className="podium">
      {[1, 2, 3].map((place) => {
        const here = seats.filter((seat) => (together ? 1 : seat.place) === place && !seat.resigned);
        return here.length > 0 && <Step key={place} place={place} seats={here} numbered={!together} />;
      })}
    </ol>
  );
}
