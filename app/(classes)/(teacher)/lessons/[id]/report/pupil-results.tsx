import { ChevronDown } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { byName } from "@/components/classes/name-grid";
import { Name } from "@/components/i18n/tags";
import { Disclosure } from "@/components/ui/disclosure";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import type { PupilAnswer, Report } from "@/lib/contracts/classes";
import { Answers } from "./missed-cards";

const paints = { right: "bg-good-soft", wrong: "bg-danger-soft", unanswered: "bg-sunk" };
const homeworkPaints = { finished: "bg-good-soft", started: "bg-note-soft", "not-started": "bg-sunk" };

function AnswerList({ answers }: { answers: PupilAnswer[] }): ReactElement {
  const t = useTranslations("report");
  if (answers.length === 0) return <p className="pb-3 text-muted">{t("notAsked")}</p>;
  return (
    <ol className="grid gap-1.5 pb-3">
      {answers.map(({ prompt, given, answers: right, result, at }) => (
        <li key={at + prompt} className={`min-w-0 rounded-control px-3 py-2 ${paints[result]}`}>
          <div className="flex flex-wrap items-baseline justify-between gap-x-4">
            <Name className="min-w-0 font-bold">{prompt}</Name>
            <span className="text-sm">{t(`results.${result}`)}</span>
          </div>
          {given !== null && result !== "unanswered" && <Answers texts={[given]} result={result} />}
          {result !== "right" && <Answers texts={right} result="right" />}
        </li>
      ))}
    </ol>
  );
}

type Props = { report: Report; path: string; openId: string | undefined };

/** Folded away at first, since the teacher's screen may still be on the wall. */
export function PupilResults({ report, path, openId }: Props): ReactElement {
  const t = useTranslations("report");
  const pupils = byName(report.pupils, useLocale());
  const finished = pupils.filter(({ homework }) => homework === "finished").length;
  const title = report.homework ? t("homework.finished", { finished, count: pupils.length }) : t("pupils");
  return (
    <Panel className={`py-3! ${report.homework ? "max-lg:order-first" : ""}`}>
      <Disclosure title={title} summary={t("private")} open={openId !== undefined}>
        <ul className="divide-y-2 divide-line">
          {pupils.map(({ id, name, right, wrong, unanswered, homework }) => (
            <li key={id}>
              <Link
                href={`${path}?pupil=${id === openId ? "" : id}`}
                replace
                scroll={false}
                aria-expanded={id === openId}
                className="flex min-h-12 items-center gap-3 py-1"
              >
                <span className="min-w-0 grow">
                  <Name className="font-bold">{name}</Name>
                  {homework && (
                    <span
                      className={`mx-2 inline-block rounded-full px-2.5 font-bold text-sm ${homeworkPaints[homework]}`}
                    >
                      {t(`homework.states.${homework}`)}
                    </span>
                  )}
                  <span className="block text-muted text-sm">
                    {t("score", { right, asked: right + wrong })}
                    {unanswered > 0 && ` · ${t("unanswered", { count: unanswered })}`}
                  </span>
                </span>
                <span className="flex h-2.5 w-20 shrink-0 overflow-hidden rounded-full bg-sunk">
                  <span className="bg-good" style={{ width: `${(100 * right) / Math.max(1, right + wrong)}%` }} />
                </span>
                <ChevronDown className={id === openId ? "rotate-180" : undefined} />
              </Link>
              {id === openId && <AnswerList answers={report.answers} />}
            </li>
          ))}
        </ul>
      </Disclosure>
    </Panel>
  );
}
