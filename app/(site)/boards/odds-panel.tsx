import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { type HouseRules, rulesOf } from "@/app/(site)/new/house-rules";
import { RulesSection } from "@/app/(site)/new/rules-section";
import { useSay } from "@/components/i18n/use-say";
import { BoardOdds } from "@/components/odds/board-odds";
import { HeatLegend } from "@/components/odds/heat-map";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Switch } from "@/components/ui/switch";
import { Updating } from "./updating";
import type { BoardStudy } from "./use-board-study";

const MOST_PROBLEMS = 3;

export function Problems({ study: { problems } }: { study: BoardStudy }): ReactElement {
  const t = useTranslations("boards");
  const say = useSay();
  return (
    <Notice tone="error">
      {problems.length > 0 && (
        <ul className="space-y-2">
          {[...new Set(problems.slice(0, MOST_PROBLEMS).map(say))].map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
          {problems.length > MOST_PROBLEMS && <li>{t("odds.more", { count: problems.length - MOST_PROBLEMS })}</li>}
        </ul>
      )}
    </Notice>
  );
}

type Props = { study: BoardStudy; rules: HouseRules; onRules: (rules: HouseRules) => void; children?: ReactNode };

export function OddsPanel({ study, rules, onRules, children }: Props): ReactElement {
  const t = useTranslations("boards.odds");
  const { problems, report, heat, setHeat } = study;
  return (
    <Panel title={t("title")} aria-label={t("title")} className="space-y-3 print:hidden">
      {children}
      {problems.length === 0 && (
        <Updating stale={report.stale}>
          <BoardOdds odds={report} />
        </Updating>
      )}
      <Notice>{rules.collision === "bump" && t("bumping")}</Notice>
      <div className="border-line border-t-2 pt-2">
        <Switch
          label={t("heat")}
          hint={heat && <HeatLegend />}
          checked={heat}
          onChange={(event) => setHeat(event.target.checked)}
        />
        {/* The form's two columns don't fit beside a board. */}
        <div className="lg:[&_.grid]:grid-cols-1">
          <RulesSection rules={rules} onChange={onRules} onPickSet={(set) => onRules(rulesOf(set))} />
        </div>
      </div>
    </Panel>
  );
}
