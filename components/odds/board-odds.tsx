import type { ReactElement } from "react";
import { BarChart } from "@/components/charts/bar-chart";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { limits } from "@/lib/contracts/limits";
import type { BoardReport } from "@/lib/odds/report";
import { counted, figure, span } from "./figures";
import type { Odds } from "./use-odds";

function share(chance: number): string {
  return `${(chance * 100).toFixed(1)}%`;
}

function Report({ report }: { report: BoardReport }): ReactElement {
  const { rolls, usualRolls, bars, firstPlayerWins } = report;
  const figures = [
    { term: "Shortest", value: rolls.min, style: "bg-square-2" },
    { term: "Typical", value: rolls.median, style: "bg-square-1" },
    { term: "Average", value: rolls.mean, style: "bg-square-4" },
  ];
  return (
    <>
      <dl className="grid grid-cols-3 gap-2 text-center">
        {figures.map(({ term, value, style }) => (
          <div key={term} className={`min-w-0 rounded-control px-1 py-2 ${style}`}>
            <dt className="font-bold text-sm">{term}</dt>
            <dd className="text-sm">
              <span className="block font-display font-semibold text-2xl leading-tight">{figure(value)}</span>{" "}
              {value === 1 ? "roll" : "rolls"}
            </dd>
          </div>
        ))}
      </dl>
      <BarChart
        label={`How long games take. The likeliest length is ${counted(rolls.mode, "roll")}.`}
        caption={`One player usually needs ${span(usualRolls, "roll")}.`}
        ends={[figure(rolls.min), counted(bars.at(-1)?.to ?? 0, "roll")]}
        bars={bars.map(({ from, to, chance }) => ({
          id: from,
          value: chance,
          strong: to >= usualRolls[0] && from <= usualRolls[1],
          caption: `${share(chance)} of games take ${span([from, to], "roll")}.`,
        }))}
      />
      <p className="text-center text-muted">
        Of two players, the first to roll wins <strong className="text-ink">{share(firstPlayerWins)}</strong> of games.
      </p>
      <Notice tone="error">
        {rolls.mean > limits.meanRolls &&
          `A game may take ${counted(limits.meanRolls, "roll")} on average, at most. Remove or shorten some snakes.`}
      </Notice>
    </>
  );
}

/** What a board does to a game, or why it can't be played. */
export function BoardOdds({ odds: { answer, stale } }: { odds: Odds<"report"> }): ReactElement {
  if (!answer) return <Skeleton className="h-72" />;
  return (
    <div aria-busy={stale} className="space-y-3">
      {answer.ok ? <Report report={answer.value} /> : <Notice tone="error">{answer.error.message}</Notice>}
    </div>
  );
}
