import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import { requireViewer } from "@/lib/web/viewer";
import { Importer } from "./importer";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("decks.importer"))("title") };
}

export default async function ImportDeckPage(): Promise<ReactElement> {
  await requireViewer("/decks/import");
  const t = await getTranslations("decks.importer");
  return (
    <>
      <PageHeading title={t("title")}>{t("lead")}</PageHeading>
      <Importer />
    </>
  );
}
