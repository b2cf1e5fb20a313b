import { Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { TokenIcon } from "@/components/board/tokens/token-icon";
import { LeadLine } from "@/components/circles/lines";
import { currentTable, type LeagueTable, tableOf } from "@/components/circles/tables";
import { Name } from "@/components/i18n/tags";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { LocalTime } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import { seasonsBefore } from "@/lib/circles/standings";
import type { Season } from "@/lib/contracts/circles";
import { useCirclePage } from "./circle-context";
import { useEarlier } from "./use-earlier";

const medals = ["bg-token-yellow text-token-yellow-on", "bg-square-4", "bg-square-3"];
const columns = ["played", "wins", "points"] as const;

function StandingsTable({ table: { rows } }: { table: LeagueTable }): ReactElement {
  const t = useTranslations("circles.standings");
  const most = Math.max(1, ...rows.map(({ points }) => points));
  return (
    <table className="w-full tabular-nums">
      <thead className="text-muted text-xs sm:text-sm">
        <tr>
          <th scope="col" className="w-full text-start">
            {t("player")}
          </th>
          {columns.map((name) => (
            <th key={name} scope="col" className="whitespace-nowrap ps-2 sm:ps-4">
              {t(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="text-center">
        {rows.map(({ memberId, place, name, token, played, wins, points }) => (
          <tr key={memberId} className="border-line border-t-2">
            <th scope="row" className="py-2 text-start">
              <span className="flex items-center gap-2">
                <span
                  className={`grid size-7 shrink-0 place-items-center rounded-lg font-display ${(points > 0 && medals[place - 1]) || ""}`}
                >
                  {points > 0 && place}
                </span>
                <TokenIcon token={token} name={name} className="size-9 max-[22rem]:hidden" />
                <span className="min-w-0 grow leading-tight wrap-anywhere">
                  <Name className="font-display font-semibold text-lg leading-tight">{name}</Name>
                  <span
                    className="mt-1 block h-2 rounded-full motion-safe:transition-[width] motion-safe:duration-700"
                    style={{ width: `${(100 * points) / most}%`, background: `var(--color-token-${token.colour})` }}
                  />
                </span>
              </span>
            </th>
            <td className="ps-2 text-muted sm:ps-4">{played}</td>
            <td className="ps-2 text-muted sm:ps-4">{wins}</td>
            <td className="ps-2 font-display font-semibold text-2xl sm:ps-4">{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function StandingsPanel(): ReactElement {
  const t = useTranslations("circles.standings");
  const title = useTranslations("circles.season");
  const { circle } = useCirclePage();
  const [overall, setOverall] = useState(false);
  const current = currentTable(circle);
  return (
    <Panel aria-label={t("title")}>
      <div className="mb-3 flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-xl sm:text-2xl">{t("title")}</h2>
        {current.season && (
          <div className="flex rounded-control bg-sunk">
            {[title("numbered", { number: current.season.number }), t("overall")].map((label, index) => (
              <Button
                key={label}
                variant="quiet"
                size="small"
                aria-pressed={overall === (index === 1)}
                className="aria-pressed:border-edge aria-pressed:bg-card"
                onClick={() => setOverall(index === 1)}
              >
                {label}
              </Button>
            ))}
          </div>
        )}
      </div>
      <StandingsTable table={overall ? tableOf(circle) : current} />
      <p className="mt-2 text-muted text-sm">{t("how")}</p>
    </Panel>
  );
}

/** Its table is drawn only once it is opened. */
function EndedSeason({ season }: { season: Season }): ReactElement | null {
  const t = useTranslations("circles.history");
  const { circle } = useCirclePage();
  const [open, setOpen] = useState(false);
  const { endedAt, ending, champions, scored } = season;
  if (!endedAt || !ending) return null;
  const table = tableOf(circle, season);
  const paint = champions.length > 0 ? medals[0] : "bg-sunk text-muted";
  return (
    <Disclosure
      // It may have been opened before the page's script arrived.
      ref={(details) => void (details?.open && setOpen(true))}
      onToggle={() => setOpen(true)}
      icon={<Trophy className={`size-11 rounded-xl p-2.5 ${paint}`} />}
      title={<LeadLine table={table} />}
      summary={t.rich(`endings.${ending}`, { count: scored, when: () => <LocalTime at={endedAt} format="date" /> })}
    >
      {open && table.rows.length > 0 && <StandingsTable table={table} />}
    </Disclosure>
  );
}

/** The seasons that have ended. */
export function History(): ReactElement | null {
  const t = useTranslations("circles.history");
  const { circle } = useCirclePage();
  const earlier = useEarlier("seasons", seasonsBefore(circle.seasons), t("earlier"));
  if (!circle.seasons.some(({ endedAt }) => endedAt)) return null;
  return (
    <Panel title={t("title")} className="space-y-2">
      <div className="divide-y-2 divide-line">
        {[...circle.seasons, ...earlier.pages.flatMap((page) => page.seasons)].map((season) => (
          <EndedSeason key={season.number} season={season} />
        ))}
      </div>
      {earlier.more}
    </Panel>
  );
}
