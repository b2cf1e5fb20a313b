import { useQuery } from "@tanstack/react-query";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { BarChart } from "@/components/charts/bar-chart";
import { SparkBars } from "@/components/charts/spark-bars";
import { byName } from "@/components/classes/name-grid";
import { Name } from "@/components/i18n/tags";
import { useSay } from "@/components/i18n/use-say";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { ClassProgress, RightOfAsked } from "@/lib/contracts/classes";
import { readProgressAction } from "../actions";
import { useClassroom } from "./class-context";

function shareOf([right, asked]: RightOfAsked): number | null {
  return asked === 0 ? null : right / asked;
}

function Rows({
  title,
  rows,
}: {
  title: string;
  rows: { id: string; name: string; scores: RightOfAsked[] }[];
}): ReactElement {
  const t = useTranslations("classes.progress");
  const format = useFormatter();
  return (
    <section className="min-w-0">
      <h3 className="mb-1 text-lg">{title}</h3>
      <ul className="divide-y-2 divide-line">
        {rows.map(({ id, name, scores }) => {
          const shares = scores.map(shareOf);
          const percents = shares.flatMap((share) =>
            share === null ? [] : format.number(share, { style: "percent" }),
          );
          const [right, asked] = scores.findLast(([, count]) => count > 0) ?? [0, 0];
          return (
            <li key={id} className="flex items-center gap-3 py-1.5">
              <span className="min-w-0 grow">
                <Name className="font-bold">{name}</Name>
                <span className="block text-muted text-sm">
                  {asked > 0 ? t("latest", { right, asked }) : t("notYet")}
                </span>
              </span>
              {asked > 0 && <SparkBars label={format.list(percents)} shares={shares} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Charts({ progress: { lessons, overall, cards, pupils } }: { progress: ClassProgress }): ReactElement {
  const t = useTranslations("classes.progress");
  const locale = useLocale();
  const days = lessons.map(({ startedAt }) =>
    new Date(startedAt).toLocaleDateString(locale, { day: "numeric", month: "short", numberingSystem: "latn" }),
  );
  const bars = overall.map((score, id) => {
    const value = shareOf(score) ?? 0;
    const caption = t(lessons[id]?.kind ?? "lesson", { day: days[id] ?? "", share: value });
    return { id, value, strong: id === overall.length - 1, caption };
  });
  const last = bars.at(-1);
  if (!last) return <p className="text-lg text-muted">{t("empty")}</p>;
  return (
    <>
      {bars.length === 1 ? (
        <p className="font-bold">{last.caption}</p>
      ) : (
        <div className="mx-auto" style={{ maxWidth: `${Math.max(14, 3 * bars.length)}rem` }}>
          <BarChart
            label={bars.map(({ caption }) => caption).join("; ")}
            bars={bars}
            top={1}
            caption={last.caption}
            ends={[days[0] ?? "", days.at(-1) ?? ""]}
          />
        </div>
      )}
      <div className="grid grid-cols-[minmax(0,1fr)] items-start gap-x-10 gap-y-5 md:grid-cols-2">
        <Rows title={t("cards")} rows={cards.map(({ prompt, ...card }) => ({ ...card, name: prompt }))} />
        <Rows title={t("pupils")} rows={byName(pupils, locale)} />
      </div>
    </>
  );
}

function Loaded(): ReactElement {
  const t = useTranslations("classes.progress");
  const say = useSay();
  const { classId } = useClassroom();
  const { data, isError } = useQuery({
    queryKey: ["class-progress", classId],
    queryFn: () => readProgressAction({ classId }),
    gcTime: 0,
  });
  if (data?.ok) return <Charts progress={data.value} />;
  if (data || isError) return <Notice tone="error">{data ? say(data.error) : t("failed")}</Notice>;
  return <div aria-busy className="h-32 rounded-control bg-sunk motion-safe:animate-pulse" />;
}

/** Folded away, and not even fetched until it is opened, since this page is often on the wall. */
export function Progress(): ReactElement | null {
  const t = useTranslations("classes.progress");
  const { lessons, homework } = useClassroom().schoolClass;
  const [open, setOpen] = useState(false);
  if (homework.length === 0 && !lessons.some(({ hasQuestions }) => hasQuestions)) return null;
  return (
    <Panel className="py-3!">
      <Disclosure
        title={t("title")}
        summary={t("private")}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        {open && <Loaded />}
      </Disclosure>
    </Panel>
  );
}
