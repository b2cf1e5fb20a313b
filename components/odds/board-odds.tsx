import { useFormatter, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { BarChart } from "@/components/charts/bar-chart";
import { useSay } from "@/components/i18n/use-say";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { limits } from "@/lib/contracts/limits";
import type { BoardReport } from "@/lib/odds/report";
import type { Odds } from "./use-odds";

/** With one decimal while that means something. */
function rounded(value: number): number {
  return value < 100 ? Math.round(value * 10) / 10 : Math.round(value);
}

function Report({ report }: { report: BoardReport }): ReactElement {
  const t = useTranslations("odds.report");
  const format = useFormatter();
  const share = (chance: number): string => format.number(chance, { style: "percent", minimumFractionDigits: 1 });
  const figure = (value: number): string =>
    format.number(rounded(value), value >= 1e6 ? { notation: "compact", compactDisplay: "long" } : {});
  const counted = (count: number): string => t("rolls", { count, shown: figure(count) });
  const span = (from: number, to: number): string =>
    from === to ? counted(to) : t("span", { from: figure(from), rolls: counted(to) });
  const { rolls, usualRolls, bars, firstPlayerWins } = report;
  const figures = [
    { term: t("shortest"), value: rolls.min, style: "bg-square-2" },
    { term: t("typical"), value: rolls.median, style: "bg-square-1" },
    { term: t("average"), value: rolls.mean, style: "bg-square-4" },
  ];
  return (
    <>
      <dl className="grid grid-cols-3 gap-2 text-center">
        {figures.map(({ term, value, style }) => (
          <div key={term} className={`min-w-0 rounded-control px-1 py-2 ${style}`}>
            <dt className="font-bold text-sm">{term}</dt>
            <dd className="text-sm">
              <span className="block font-display font-semibold text-2xl leading-tight">{figure(value)}</span>{" "}
              {t("unit", { count: rounded(value) })}
            </dd>
          </div>
        ))}
      </dl>
      <BarChart
        label={t("chart", { rolls: counted(rolls.mode) })}
        caption={t("usually", { rolls: span(...usualRolls) })}
        ends={[figure(rolls.min), counted(bars.at(-1)?.to ?? 0)]}
        bars={bars.map(({ from, to, chance }) => ({
          id: from,
          value: chance,
          strong: to >= usualRolls[0] && from <= usualRolls[1],
          caption: t("bar", { share: share(chance), rolls: span(from, to) }),
        }))}
      />
      <p className="text-center text-muted">
        {t.rich("firstPlayer", {
          share: share(firstPlayerWins),
          b: (text) => <strong className="text-ink">{text}</strong>,
        })}
      </p>
      <Notice tone="error">
        {rolls.mean > limits.meanRolls && t("tooLong", { rolls: counted(limits.meanRolls) })}
      </Notice>
    </>
  );
}

/** What a board does to a game, or why it can't be played. */
export function BoardOdds({ odds: { answer, stale } }: { odds: Odds<"report"> }): ReactElement {
  const say = useSay();
  if (!answer) return <Skeleton className="h-72" />;
  return (
    <div aria-busy={stale} className="space-y-3">
      {answer.ok ? <Report report={answer.value} /> : <Notice tone="error">{say(answer.error)}</Notice>}
    </div>
  );
}
