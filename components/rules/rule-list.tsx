import { useLocale, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useSay } from "@/components/i18n/use-say";
import type { Rules } from "@/lib/engine/rules";
import { formatDuration } from "@/lib/i18n/duration";
import { describeRules } from "./describe-rules";

export function RuleList({ rules, turnLimit }: { rules: Rules; turnLimit: number | null }): ReactElement {
  const t = useTranslations("rules");
  const say = useSay();
  const locale = useLocale();
  const duration = turnLimit === null ? null : formatDuration(locale, turnLimit);
  return (
    <ul className="list-disc space-y-1.5 ps-5 marker:text-accent">
      {describeRules(rules).map((phrase) => (
        <li key={phrase.key}>{say(phrase)}</li>
      ))}
      <li>{duration ? t(`limit.${rules.order}`, { duration }) : t("limit.none")}</li>
    </ul>
  );
}
