import { Dices, Flame, Medal, Trophy } from "lucide-react";
import type { ReactElement } from "react";
import { cardStyle } from "@/components/ui/card";
import type { Totals } from "@/lib/server/accounts/record";

const tiles = [
  { key: "games", label: "Games", Icon: Dices, colour: "bg-square-2" },
  { key: "wins", label: "Wins", Icon: Trophy, colour: "bg-square-1" },
  { key: "streak", label: "Win streak", Icon: Flame, colour: "bg-square-4" },
  { key: "bestStreak", label: "Best streak", Icon: Medal, colour: "bg-square-3" },
] as const;

export function TotalTiles({ totals }: { totals: Totals }): ReactElement {
  return (
    <dl className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {tiles.map(({ key, label, Icon, colour }) => (
        <div key={key} className={`${cardStyle} flex flex-col-reverse p-3 sm:p-4`}>
          <dt className="font-bold text-muted">{label}</dt>
          <dd className="flex items-center justify-between gap-2 font-display font-semibold text-4xl">
            {totals[key].toLocaleString("en")}
            <span className={`grid size-11 shrink-0 rotate-6 place-items-center rounded-xl ${colour}`}>
              <Icon />
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
