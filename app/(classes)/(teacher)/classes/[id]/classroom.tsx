"use client";

import { Presentation } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { useClass } from "@/components/classes/queries";
import { Name } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { LocalTime } from "@/components/ui/local-time";
import { Panel } from "@/components/ui/panel";
import type { ClassSummary, SchoolClass } from "@/lib/contracts/classes";
import { ClassContext, type ClassState, useClassroom } from "./class-context";
import { ClassMenu } from "./class-menu";
import { Door } from "./door";
import { Homework } from "./homework";
import { type LessonChoices, LessonForm } from "./lesson-form";
import { Progress } from "./progress";
import { Pupils } from "./pupils";

function PastLessons({ className }: { className: string }): ReactElement | null {
  const t = useTranslations("classes");
  const past = useClassroom().schoolClass.lessons.filter(({ endedAt }) => endedAt);
  if (past.length === 0) return null;
  return (
    <Panel title={t("lesson.past")} className={className}>
      <ul className="max-h-72 divide-y-2 divide-line overflow-y-auto">
        {past.map(({ id, startedAt, inTeams }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-3 p-1 font-bold">
            <LocalTime at={startedAt} />
            <ButtonLink href={inTeams ? `/lessons/${id}` : `/lessons/${id}/report`} size="small">
              {t(inTeams ? "lesson.result" : "projector.report")}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

type Props = { rendered: SchoolClass; choices: LessonChoices; otherClasses: ClassSummary[]; setsHomework: boolean };

export function Classroom({ rendered, choices, otherClasses, setsHomework }: Props): ReactElement {
  const t = useTranslations("classes.lesson");
  const router = useRouter();
  const { value: schoolClass, gone, readAgain } = useClass(rendered);
  const running = schoolClass.lessons.find(({ endedAt }) => !endedAt);

  useEffect(() => {
    if (gone) router.replace("/classes");
  }, [router, gone]);
  // The router keeps as much of the form's scrolling as it can, which hides the code.
  useEffect(() => void window.scrollTo(0, 0), []);

  const state: ClassState = {
    schoolClass,
    classId: schoolClass.id,
    show: async (answer) => {
      const result = await answer;
      await readAgain();
      return result;
    },
  };
  return (
    <ClassContext value={state}>
      <div className="grid grid-cols-[minmax(0,1fr)] gap-5">
        <div className="flex items-center justify-between gap-3">
          <h1 className="min-w-0 text-3xl sm:text-4xl">
            <Name>{schoolClass.name}</Name>
          </h1>
          <ClassMenu />
        </div>
        <Door />
        <div className="grid grid-cols-[minmax(0,1fr)] items-start gap-5 lg:grid-cols-2">
          <div className="grid grid-cols-[minmax(0,1fr)] gap-5 max-lg:contents">
            <Pupils otherClasses={otherClasses} />
            <Homework {...choices} wanted={setsHomework} className="max-lg:order-last" />
            <PastLessons className="max-lg:order-last" />
          </div>
          {running ? (
            <Panel title={t("running")} className="max-lg:-order-1">
              <ButtonLink href={`/lessons/${running.id}`} variant="accent" size="large" className="w-full">
                <Presentation /> {t("showTables")}
              </ButtonLink>
            </Panel>
          ) : (
            <LessonForm {...choices} />
          )}
        </div>
        <Progress />
      </div>
    </ClassContext>
  );
}
