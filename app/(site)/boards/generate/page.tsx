import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import { requireViewer } from "@/lib/web/viewer";
import { Generator } from "./generator";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("boards.generator"))("title") };
}

export default async function GenerateBoardPage(): Promise<ReactElement> {
  await requireViewer("/boards/generate");
  const t = await getTranslations("boards.generator");
  return (
    <>
      <PageHeading title={t("title")}>{t("lead")}</PageHeading>
      <Generator />
    </>
  );
}
