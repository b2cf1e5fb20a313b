import { ChevronRight } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Card } from "@/components/ui/card";
import { LocalTime } from "@/components/ui/local-time";
import { useClassroom } from "./class-context";

export function PastLessons({ className }: { className: string }): ReactElement | null {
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
