import { Dices } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { useSay } from "@/components/i18n/use-say";
import { ChoiceTile, ChoiceTiles } from "@/components/ui/choice-tiles";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { type RuleSet, ruleSets } from "@/lib/engine/presets";
import { changeRule, type HouseRules, type RulesChange, ruleSetOf } from "./house-rules";
import { type RuleQuestion, ruleQuestions } from "./rule-questions";
import { SectionIcon } from "./section-icon";

type Props = {
  rules: HouseRules;
  onChange: (rules: HouseRules) => void;
  onPickSet: (set: RuleSet) => void;
  children?: ReactNode;
};

export function RulesSection({ rules, onChange, onPickSet, children }: Props): ReactElement {
  const t = useTranslations("newGame");
  const say = useSay();
  const [noted, setNoted] = useState<Pick<RulesChange, "notes"> & Pick<RuleQuestion, "field">>();
  const named = ruleSetOf(rules);

  function pick(set: RuleSet): void {
    setNoted(undefined);
    onPickSet(set);
  }

  function answer({ field, answers }: RuleQuestion, typed: string): void {
    const [value = rules[field]] = answers.find(([option]) => String(option) === typed) ?? [];
    const change = changeRule(rules, field, value);
    setNoted({ field, notes: change.notes });
    onChange(change.rules);
  }

  return (
    <Disclosure
      title={t("rules.title")}
      summary={named ? t(`sets.${named.id}.name`) : t("rules.own")}
      icon={<SectionIcon icon={Dices} className="bg-square-5" />}
    >
      <ChoiceTiles legend={t("rules.set")} hideLegend className="sm:grid-cols-2">
        {ruleSets.map((set) => (
          <ChoiceTile
            key={set.id}
            name="ruleSet"
            label={t(`sets.${set.id}.name`)}
            hint={t(`sets.${set.id}.hint`)}
            checked={set === named}
            onChange={() => pick(set)}
          />
        ))}
      </ChoiceTiles>
      <Disclosure title={t("rules.single")}>
        <div className="grid gap-4 sm:grid-cols-2">
          {ruleQuestions(rules).map((question) => (
            <div key={question.field} className="min-w-0 space-y-2">
              <Select
                label={say(question.label)}
                value={String(rules[question.field])}
                onChange={(event) => answer(question, event.target.value)}
              >
                {question.answers.map(([value, words]) => (
                  <option key={String(value)} value={String(value)}>
                    {say(words)}
                  </option>
                ))}
              </Select>
              <Notice>
                {noted?.field === question.field &&
                  noted.notes.map((note) => t(`notes.${note}`, { dice: rules.dice })).join(" ")}
              </Notice>
            </div>
          ))}
        </div>
      </Disclosure>
      {children}
    </Disclosure>
  );
}
