import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { Editor } from "@/app/(site)/decks/editor/editor";
import { PageHeading } from "@/components/ui/page-heading";
import { deckOf } from "@/lib/decks/deck";
import { findDeck } from "@/lib/server/decks/find";
import { requireViewer } from "@/lib/web/viewer";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("decks.editor"))("title") };
}

export default async function EditDeckPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const wanted = (await params).id;
  const found = await findDeck(await requireViewer(`/decks/${wanted}/edit`), wanted);
  if (found?.source !== "mine") notFound();
  const t = await getTranslations("decks.editor");
  const { id, revision, name } = found;
  return (
    <>
      <PageHeading title={t("title")}>{t("lead")}</PageHeading>
      <Editor key={revision} keptAs={id} original={{ id, revision }} name={name} saved={deckOf(found)} />
    </>
  );
}
