"use client";

import { ChevronRight, Presentation } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect } from "react";
import { useClass } from "@/components/classes/queries";
import { Name } from "@/components/i18n/tags";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { LocalTime } from "@/components/ui/local-time";
import type { SchoolClass } from "@/lib/contracts/classes";
import { ClassContext, type ClassState, useClassroom } from "./class-context";
import { ClassMenu } from "./class-menu";
import { Door } from "./door";
import { type LessonChoices, LessonForm } from "./lesson-form";
import { Pupils } from "./pupils";

function PastLessons({ className }: { className: string }): ReactElement | null {
  const t = useTranslations("classes.lesson");
  const past = useClassroom().schoolClass.lessons.filter(({ endedAt }) => endedAt);
  if (past.length === 0) return null;
  return (
    <Card title={t("past")} className={className}>
      <ul className="max-h-72 divide-y-2 divide-line overflow-y-auto">
        {past.map(({ id, startedAt, hasQuestions }) => (
          <li key={id}>
            <Link
              href={hasQuestions ? `/lessons/${id}/report` : `/lessons/${id}`}
              prefetch={false}
              className="flex min-h-12 items-center justify-between gap-2 px-1 font-bold hover:bg-ink/8 focus-visible:-outline-offset-2"
            >
              <LocalTime at={startedAt} />
              <ChevronRight className="rtl:-scale-x-100" />
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Classroom({ rendered, choices }: { rendered: SchoolClass; choices: LessonChoices }): ReactElement {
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
            <Pupils />
            <PastLessons className="max-lg:order-last" />
          </div>
          {running ? (
            <Card title={t("running")} className="max-lg:-order-1">
              <ButtonLink href={`/lessons/${running.id}`} variant="accent" size="large" className="w-full">
                <Presentation /> {t("showTables")}
              </ButtonLink>
            </Card>
          ) : (
            <LessonForm {...choices} />
          )}
        </div>
      </div>
    </ClassContext>
  );
}
