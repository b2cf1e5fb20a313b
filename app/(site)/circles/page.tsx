import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { NewCircleForm } from "@/components/circles/new-circle-form";
import { Card } from "@/components/ui/card";
import { PageHeading } from "@/components/ui/page-heading";
import { listCircles } from "@/lib/server/circles/read";
import { requireViewer } from "@/lib/web/viewer";
import { createCircleAction } from "./actions";
import { CircleLinks } from "./circle-links";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("circles"))("title") };
}

export default async function CirclesPage(): Promise<ReactElement> {
  const t = await getTranslations("circles");
  const circles = await listCircles(await requireViewer("/circles"));
  return (
    <div className="mx-auto max-w-2xl space-y-6">
      <PageHeading title={t("title")}>{t("about")}</PageHeading>
      {circles.length > 0 && <CircleLinks circles={circles} />}
      <Card title={t("new.title")}>
        <NewCircleForm create={createCircleAction} />
      </Card>
    </div>
  );
}
