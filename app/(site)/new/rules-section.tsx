import { Dices } from "lucide-react";
import { type ReactElement, useState } from "react";
import { ChoiceCard, ChoiceCards } from "@/components/ui/choice-cards";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { type RuleSet, ruleSets } from "@/lib/engine/presets";
import { changeRule, type HouseRules, type RulesChange, ruleSetOf } from "./house-rules";
import { type Question, ruleQuestions } from "./rule-questions";
import { SectionIcon } from "./section-icon";

const hints: Record<string, string> = {
  Classic: "One die, and the exact number to finish.",
  Twelve: "One big die with twelve sides.",
  Doubles: "Two dice. Doubles roll again.",
  Sixes: "A six to start, and a six rolls again.",
  "Pick one": "Throw two dice and choose your move.",
};

type Props = { rules: HouseRules; onChange: (rules: HouseRules) => void; onPickSet: (set: RuleSet) => void };

export function RulesSection({ rules, onChange, onPickSet }: Props): ReactElement {
  const [note, setNote] = useState<RulesChange["note"]>(null);
  const named = ruleSetOf(rules);

  function answer({ field, answers }: Question, typed: string): void {
    const [value = rules[field]] = answers.find(([option]) => String(option) === typed) ?? [];
    const change = changeRule(rules, field, value);
    setNote(change.note);
    onChange(change.rules);
  }

  return (
    <Disclosure
      title="Rules"
      summary={named?.name ?? "Your own house rules"}
      icon={<SectionIcon icon={Dices} className="bg-square-5" />}
    >
      <ChoiceCards legend="Rule set" hideLegend className="sm:grid-cols-2">
        {ruleSets.map((set) => (
          <ChoiceCard
            key={set.name}
            name="ruleSet"
            label={set.name}
            hint={hints[set.name]}
            checked={set === named}
            onChange={() => {
              setNote(null);
              onPickSet(set);
            }}
          />
        ))}
      </ChoiceCards>
      <Disclosure title="Change single rules">
        <div className="grid gap-4 sm:grid-cols-2">
          {ruleQuestions(rules).map((question) => (
            <div key={question.field} className="space-y-2">
              <Select
                label={question.label}
                value={String(rules[question.field])}
                onChange={(event) => answer(question, event.target.value)}
              >
                {question.answers.map(([value, words]) => (
                  <option key={words} value={String(value)}>
                    {words}
                  </option>
                ))}
              </Select>
              <Notice>{note?.field === question.field && note.words}</Notice>
            </div>
          ))}
        </div>
      </Disclosure>
    </Disclosure>
  );
}
