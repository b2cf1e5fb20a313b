import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { Editor } from "@/app/(site)/boards/editor/editor";
import { PageHeading } from "@/components/ui/page-heading";
import { findBoard } from "@/lib/server/boards/find";
import { deckChoices } from "@/lib/server/decks/find";
import { currentLanguage } from "@/lib/web/request-language";
import { requireViewer } from "@/lib/web/viewer";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("boards.editor"))("title") };
}

export default async function EditBoardPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const wanted = (await params).id;
  const viewer = await requireViewer(`/boards/${wanted}/edit`);
  const found = await findBoard(viewer, wanted, await currentLanguage());
  if (found?.source !== "mine") notFound();
  const t = await getTranslations("boards.editor");
  const { id, revision, name, board, rules } = found;
  return (
    <>
      <PageHeading title={t("title")} />
      <Editor
        key={revision}
        keptAs={id}
        original={{ id, revision }}
        name={name}
        saved={{ board, rules }}
        decks={await deckChoices(viewer)}
      />
    </>
  );
}
