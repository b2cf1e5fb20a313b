import { Check, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Name } from "@/components/i18n/tags";
import { Card } from "@/components/ui/card";
import type { Report } from "@/lib/contracts/classes";

/** Answers to a card: the right ones, or wrong ones that were given. */
export function Answers({ texts, result }: { texts: string[]; result: "right" | "wrong" }): ReactElement | null {
  const t = useTranslations("report");
  if (texts.length === 0) return null;
  const Icon = result === "right" ? Check : X;
  return (
    <p className={`flex gap-1.5 ${result === "right" ? "font-bold text-good" : "text-muted"}`}>
      <Icon className="mt-1 size-4.5" />
      <span className="sr-only">{t(`results.${result}`)}</span>
      <span className="flex min-w-0 flex-wrap gap-x-4">
        {texts.map((text) => (
          <Name key={text} className="min-w-0">
            {text}
          </Name>
        ))}
      </span>
    </p>
  );
}

/** It names nobody, so it can go on the projector. */
export function MissedCards({ report: { cards, pupils } }: { report: Report }): ReactElement {
  const t = useTranslations("report");
  const anyAnswers = pupils.some(({ right, wrong }) => right + wrong > 0);
  return (
    <Card title={t("missed")}>
      {cards.length === 0 && <p className="text-lg text-muted">{anyAnswers ? t("noneMissed") : t("noAnswers")}</p>}
      <ol className="divide-y-2 divide-line">
        {cards.map(({ prompt, answers, asked, missed, mistakes }) => (
          <li key={`${prompt} ${answers}`} className="py-2.5">
            <div className="flex flex-wrap items-baseline justify-between gap-x-4">
              <Name className="min-w-0 font-bold text-xl">{prompt}</Name>
              <span className="rounded-full bg-danger-soft px-2.5 font-bold text-sm">
                {t("missedOf", { missed, asked })}
              </span>
            </div>
            <Answers texts={answers} result="right" />
            <Answers texts={mistakes} result="wrong" />
          </li>
        ))}
      </ol>
    </Card>
  );
}
