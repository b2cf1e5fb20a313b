import type { ReactElement } from "react";
import { rulesOf } from "@/app/(site)/new/house-rules";
import { RulesSection } from "@/app/(site)/new/rules-section";
import { BoardOdds } from "@/components/odds/board-odds";
import { HeatLegend } from "@/components/odds/heat-map";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Switch } from "@/components/ui/switch";
import type { BoardStudy } from "./use-board-study";

const MOST_PROBLEMS = 3;

export function OddsCard({ study }: { study: BoardStudy }): ReactElement {
  const { problems, rules, setRules, heat, setHeat } = study;
  const messages = [...new Set(problems.map(({ message }) => message))];
  return (
    <Card title="The odds" aria-label="The odds" className="space-y-3 print:hidden">
      {messages.length > 0 ? (
        <Notice tone="error">
          <ul className="space-y-2">
            {messages.slice(0, MOST_PROBLEMS).map((message) => (
              <li key={message}>{message}</li>
            ))}
            {messages.length > MOST_PROBLEMS && <li>And {messages.length - MOST_PROBLEMS} more.</li>}
          </ul>
        </Notice>
      ) : (
        <BoardOdds odds={study.report} />
      )}
      <Notice>
        {rules.collision === "bump" && "These figures leave out bumping, which depends on the other players."}
      </Notice>
      <div className="border-line border-t-2 pt-2">
        <Switch
          label="Show where tokens stand most"
          hint={heat && <HeatLegend />}
          checked={heat}
          onChange={(event) => setHeat(event.target.checked)}
        />
        {/* The form's two columns don't fit beside a board. */}
        <div className="lg:[&_.grid]:grid-cols-1">
          <RulesSection rules={rules} onChange={setRules} onPickSet={(set) => setRules(rulesOf(set))} />
        </div>
      </div>
    </Card>
  );
}
