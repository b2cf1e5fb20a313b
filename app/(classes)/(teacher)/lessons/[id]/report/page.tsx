import { ArrowLeft, Download, Presentation } from "lucide-react";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { LocalTime } from "@/components/ui/local-time";
import { PageHeading } from "@/components/ui/page-heading";
import { languageOf } from "@/lib/i18n/languages";
import { readReport } from "@/lib/server/classes/report";
import { requireViewer } from "@/lib/web/viewer";
import { CloseHomework } from "./close-homework";
import { MissedCards } from "./missed-cards";
import { PupilResults } from "./pupil-results";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("report"))("title") };
}

type Props = { params: Promise<{ id: string }>; searchParams: Promise<{ pupil?: string | string[] }> };

export default async function ReportPage({ params, searchParams }: Props): Promise<ReactElement> {
  const [{ id }, { pupil }] = await Promise.all([params, searchParams]);
  const viewer = await requireViewer(`/lessons/${id}/report`);
  const pupilId = pupil && String(pupil);
  const found = await readReport(viewer, { lessonId: id, pupilId });
  if (!found.ok && found.error.code === "not_found") notFound();
  if (!found.ok) throw new Error(found.error.key);
  const report = found.value;
  const { homework } = report;
  const [t, locale] = await Promise.all([getTranslations("report"), getLocale()]);
  const actions = (
    <>
      <ButtonLink href={`/classes/${report.classId}`} variant="quiet" size="small">
        <ArrowLeft className="rtl:-scale-x-100" /> {t("toClass")}
      </ButtonLink>
      {homework?.open && <CloseHomework lessonId={id} />}
      {!homework && (
        <ButtonLink href={`/lessons/${id}`} variant="quiet" size="small">
          <Presentation /> {t("tables")}
        </ButtonLink>
      )}
      {Object.entries({ xlsx: ".xlsx", csv: "CSV" }).map(([extension, format]) => (
        <a
          key={extension}
          download
          href={`/api/v1/lessons/${id}/report.${extension}?language=${languageOf(locale)}`}
          className={buttonStyle({ size: "small", variant: extension === "csv" ? "quiet" : "plain" })}
        >
          <Download /> {t("download", { format })}
        </a>
      ))}
    </>
  );
  return (
    <>
      <PageHeading title={t(homework ? "homework.title" : "title")} actions={actions}>
        {homework ? (
          t.rich(homework.open ? "homework.dueOn" : "homework.closedOn", {
            date: () => <LocalTime at={homework.dueAt} format="date" />,
          })
        ) : (
          <LocalTime at={report.startedAt} />
        )}
      </PageHeading>
      <div className="grid grid-cols-[minmax(0,1fr)] items-start gap-5 lg:grid-cols-2">
        <MissedCards lessonId={id} report={report} />
        <PupilResults report={report} path={`/lessons/${id}/report`} openId={pupilId} />
      </div>
    </>
  );
}
