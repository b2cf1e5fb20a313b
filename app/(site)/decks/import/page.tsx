import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import { isUuid } from "@/lib/contracts/ids";
import { requireViewer } from "@/lib/web/viewer";
import { Importer } from "./importer";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("decks.importer"))("title") };
}

type Props = { searchParams: Promise<{ class?: string | string[] }> };

export default async function ImportDeckPage({ searchParams }: Props): Promise<ReactElement> {
  const classId = String((await searchParams).class);
  await requireViewer("/decks/import");
  const t = await getTranslations("decks.importer");
  return (
    <>
      <PageHeading title={t("title")}>{t("lead")}</PageHeading>
      <Importer classId={isUuid(classId) ? classId : undefined} />
    </>
  );
}
