import { Check, House, Presentation, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Name } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import type { Report } from "@/lib/contracts/classes";
import { GivenAnswer } from "./given-answer";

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

function Practise({ classId, deck }: { classId: string; deck: string }): ReactElement {
  const t = useTranslations("report.practise");
  const href = `/classes/${classId}?deck=${deck}`;
  return (
    <section className="mb-2 rounded-control bg-sunk p-3">
      <h3 className="mb-2 text-lg">{t("title")}</h3>
      <div className="flex flex-wrap gap-3 *:grow">
        <ButtonLink href={href} variant="accent" size="small">
          <Presentation /> {t("lesson")}
        </ButtonLink>
        <ButtonLink href={`${href}&homework=1`} size="small">
          <House /> {t("homework")}
        </ButtonLink>
      </div>
    </section>
  );
}

/** It names nobody, so it can go on the projector. */
export function MissedCards({ lessonId, report }: { lessonId: string; report: Report }): ReactElement {
  const { classId, missesDeck, cards, pupils } = report;
  const t = useTranslations("report");
  const anyAnswers = pupils.some(({ right, wrong }) => right + wrong > 0);
  return (
    <Panel title={t("missed")}>
      {cards.length === 0 && <p className="text-lg text-muted">{anyAnswers ? t("noneMissed") : t("noAnswers")}</p>}
      {missesDeck && <Practise classId={classId} deck={missesDeck} />}
      <ol className="divide-y-2 divide-line">
        {cards.map(({ card, prompt, answers, typed, asked, missed, given }) => (
          <li key={card} className="py-2.5">
            <div className="flex flex-wrap items-baseline justify-between gap-x-4">
              <Name className="min-w-0 font-bold text-xl">{prompt}</Name>
              <span
                className={`rounded-full px-2.5 font-bold text-sm ${missed > 0 ? "bg-danger-soft" : "bg-good-soft"}`}
              >
                {t("missedOf", { missed, asked })}
              </span>
            </div>
            <Answers texts={answers} result="right" />
            <ul>
              {given.map((mistake) => (
                <GivenAnswer
                  key={`${mistake.reversed} ${mistake.text}`}
                  lessonId={lessonId}
                  card={{ card, prompt, typed }}
                  mistake={mistake}
                />
              ))}
            </ul>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
