import { Dices, Flame, Medal, Trophy } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { cardStyle } from "@/components/ui/card";
import type { Totals } from "@/lib/server/accounts/record";

const tiles = [
  { key: "games", Icon: Dices, colour: "bg-square-2" },
  { key: "wins", Icon: Trophy, colour: "bg-square-1" },
  { key: "streak", Icon: Flame, colour: "bg-square-4" },
  { key: "bestStreak", Icon: Medal, colour: "bg-square-3" },
] as const;

export function TotalTiles({ totals }: { totals: Totals }): ReactElement {
  const t = useTranslations("profile");
  const format = useFormatter();
  return (
    <dl className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {tiles.map(({ key, Icon, colour }) => (
        <div key={key} className={`${cardStyle} flex flex-col-reverse p-3 sm:p-4`}>
          <dt className="font-bold text-muted">{t(`totals.${key}`)}</dt>
          <dd className="flex items-center justify-between gap-2 font-display font-semibold text-4xl">
            {format.number(totals[key])}
            <span className={`grid size-11 shrink-0 rotate-6 place-items-center rounded-xl ${colour}`}>
              <Icon />
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
