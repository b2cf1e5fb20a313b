import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactElement } from "react";
import { PageHeading } from "@/components/ui/page-heading";
import { findBoard } from "@/lib/server/boards/find";
import { deckChoices } from "@/lib/server/decks/find";
import { currentLanguage } from "@/lib/web/request-language";
import { requireViewer } from "@/lib/web/viewer";
import { Editor } from "../editor/editor";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("boards"))("draw") };
}

type Props = { searchParams: Promise<{ from?: string | string[] }> };

export default async function NewBoardPage({ searchParams }: Props): Promise<ReactElement> {
  const [from] = [(await searchParams).from].flat();
  const viewer = await requireViewer(from ? `/boards/new?from=${encodeURIComponent(from)}` : "/boards/new");
  const t = await getTranslations("boards");
  const copied = from ? ((await findBoard(viewer, from, await currentLanguage())) ?? notFound()) : null;
  const keptAs = `new-board:${viewer.id}:${copied?.id ?? ""}`;
  const saved = { board: copied?.board ?? { size: 100, jumps: [] }, rules: copied?.rules };
  return (
    <>
      <PageHeading title={t("draw")} />
      <Editor key={keptAs} keptAs={keptAs} name={copied?.name} saved={saved} decks={await deckChoices(viewer)} />
    </>
  );
}
