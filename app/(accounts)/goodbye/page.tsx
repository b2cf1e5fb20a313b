import { Hand } from "lucide-react";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { currentViewer } from "@/lib/web/viewer";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("auth.goodbye"))("tab") };
}

export default async function GoodbyePage(): Promise<ReactElement> {
  const t = await getTranslations("auth.goodbye");
  if (await currentViewer()) redirect("/");
  return (
    <EmptyState icon={<Hand />} heading="h1" title={t("title")} action={<ButtonLink href="/">{t("home")}</ButtonLink>}>
      {t("thanks")}
    </EmptyState>
  );
}
